import { modulo } from '#shared/geometry/scalar';
import { flewAs } from '#shared/model/replay/pilots';
import { focusField } from '../common/field';
import { usePlacing } from '../features/library/placing';
import { useNotes } from '../features/notes/notes-store';
import { useHost } from '../host/host';
import { useCamera } from '../scene/camera/camera-store';
import { CAMERA_KEYS, CAMERA_MODES } from '../scene/camera/cameras';
import { useDisplay } from '../scene/display-store';
import { useReview } from '../scene/review-store';
import { useDocument } from '../stores/document';
import { useNoteEdits } from '../stores/note-edits';
import { usePlacements } from '../stores/placements';
import { usePlayback } from '../stores/playback';
import { useSelection } from '../stores/selection';
import { t } from '../stores/settings';
import { useShell } from '../stores/shell';
import { useSidePanel } from '../stores/side-panel';
import { useVisibleRange } from '../stores/visible-range';

/** `run` is told which of the keys was pressed. */
export type Shortcut = [keys: string[], does: string, run: (key: number) => void];

/** −1 for the first key of a pair and 1 for the second. */
const way = (key: number): number => key * 2 - 1;

/** Every shortcut for the document on show, by heading. The key handler and the shortcut sheet both read this. */
export function shortcutGroups(): Record<'playback' | 'timeline' | 'notes' | 'cameras' | 'view', Shortcut[]> {
  const placements = usePlacements();
  const playback = usePlayback();
  const range = useVisibleRange();
  const selection = useSelection();
  const doc = useDocument();
  const camera = useCamera();
  const shell = useShell();
  const notes = useNotes();
  const entries = useNoteEdits();
  const review = useReview();
  const display = useDisplay();

  function jump(key: number): void {
    if (notes.presenting) return notes.step(way(key));
    const entry = key
      ? doc.log.find(({ time }) => time > playback.time)
      : doc.log.findLast(({ time }) => time < playback.time - (playback.direction ? playback.speed : 0));
    if (entry) playback.seek(entry.time);
  }

  function nextPilot(key: number): void {
    const { pilots } = doc;
    const current = pilots.findIndex((pilot) => flewAs(pilot, selection.subjectId));
    if (pilots.length) selection.choosePilot(pilots[modulo(current + way(key), pilots.length)]);
  }

  function markLoop(key: number): void {
    const [from, to] = playback.loop ?? range.whole;
    if (key) playback.setLoop(from < playback.time ? from : range.whole[0], playback.time);
    else playback.setLoop(playback.time, to > playback.time ? to : range.whole[1]);
  }

  function cancel(): void {
    placements.tool = null;
    shell.problems = [];
    if (notes.drawing) notes.drawing = false;
    else notes.presenting = false;
    review.leave();
    void useHost().files?.cancelLoad();
  }

  function undo(redo: number): void {
    if (!placements.tool) (redo ? entries.redo : entries.undo)();
    else if (!redo) placements.undo();
  }

  function search(): void {
    useSidePanel().showTab('log');
    useSidePanel().logList = 'events';
    focusField('event-search');
  }

  return {
    playback: [
      [['Space'], t('key.play'), () => playback.play(playback.direction ? 0 : 1)],
      [['R'], t('key.reverse'), () => playback.toggle(-1)],
      [['↓', '↑'], t('key.speed'), (key) => playback.changeSpeed(way(key))],
      [[',', '.'], t('key.frame'), (key) => playback.step(way(key))],
      [['←', '→'], t('key.skip'), (key) => playback.seek(playback.time + 5 * way(key))],
      [['PageUp', 'PageDown'], t('key.events'), jump],
      [['J', 'K'], t('key.review'), (key) => review.step(way(key))],
      [['Home', 'End'], t('key.ends'), (key) => playback.seek(range.whole[key])],
      [['T'], t('key.time'), () => focusField('time-field')],
    ],
    timeline: [
      [['-', '+'], t('key.zoom'), (key) => range.zoom(key ? 0.5 : 2, playback.time)],
      [['0'], t('transport.whole'), () => range.show(range.whole)],
      [['Shift+←', 'Shift+→'], t('key.pan'), (key) => range.pan((way(key) * (range.span[1] - range.span[0])) / 4)],
      [['I', 'O'], t('key.markLoop'), markLoop],
      [['L'], t('key.loop'), playback.toggleLoop],
      [['/'], t('log.searchLabel'), search],
      [['Backspace'], t('key.back'), () => useSidePanel().back()],
    ],
    notes: [
      [['M'], t('key.bookmark'), notes.begin],
      [['P'], t('key.draw'), () => (notes.drawing = !notes.drawing && doc.isOpen && useHost().document !== undefined)],
      [['F5'], t('key.present'), () => (notes.presenting = !notes.presenting && notes.notes.length > 0)],
      [['Ctrl+Z', 'Ctrl+Y'], t('key.undo'), undo],
    ],
    cameras: CAMERA_MODES.map((mode, i): Shortcut => [
      [CAMERA_KEYS[i]],
      t(`camera.${mode}`),
      () => camera.setMode(mode),
    ]),
    view: [
      [['C'], t('key.clearWeather'), () => (display.clearWeather = !display.clearWeather)],
      [['U'], t('display.clean'), () => (display.clean = !display.clean)],
      [['G'], t('key.rangeRings'), () => (display.rangeRings = !display.rangeRings)],
      [['H'], t('display.controls'), () => (display.controls = !display.controls)],
      [['[', ']'], t('key.pilot'), nextPilot],
      [['F'], t('key.recorder'), () => selection.select(null)],
      [['Z', 'X'], t('key.distance'), (key) => camera.zoom(1.4 ** way(key))],
      [['A', 'D'], t('key.turn'), (key) => camera.nudge(way(key), 0)],
      [['W', 'S'], t('key.tilt'), (key) => camera.nudge(0, way(key))],
      [['Enter'], t('key.tool'), () => usePlacing().useAtCentre()],
      [['Escape'], t('key.escape'), cancel],
      [['?'], t('key.sheet'), () => (shell.sheet = 'shortcuts')],
    ],
  };
}
