import { modulo } from '#shared/geometry/scalar';
import { flewAs, sortieAt } from '#shared/replay/pilots';
import { focusField } from '../common/field';
import { useReview } from '../debrief/review-store';
import { usePlacements } from '../library/placements-store';
import { useNotes } from '../notes/notes-store';
import { useCamera } from '../scene/camera-store';
import { CAMERA_KEYS, CAMERA_NAMES, type CameraMode } from '../scene/cameras';
import { useDisplay } from '../scene/display-store';
import { useClock } from '../stores/clock';
import { useEntries } from '../stores/entries';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';

/** `run` is told which of the keys was pressed. */
export type Shortcut = [keys: string[], does: string, run: (key: number) => void];

/** −1 for the first key of a pair and 1 for the second. */
const way = (key: number): number => key * 2 - 1;

/** Every shortcut, by heading. The key handler and the shortcut sheet both read this. */
export function shortcutGroups(): Record<string, Shortcut[]> {
  const placements = usePlacements();
  const [clock, replays, camera, shell] = [useClock(), useReplay(), useCamera(), useShell()];
  const [notes, entries] = [useNotes(), useEntries()];
  const review = useReview();
  const display = useDisplay();
  const modes = Object.keys(CAMERA_NAMES) as CameraMode[];

  function jump(key: number): void {
    if (notes.presenting) return notes.step(way(key));
    const entries = replays.log;
    const entry = key
      ? entries.find(({ time }) => time > clock.time)
      : entries.findLast(({ time }) => time < clock.time - (clock.direction ? clock.speed : 0));
    if (entry) clock.seek(entry.time);
  }

  function nextPilot(key: number): void {
    const { pilots } = replays;
    const current = pilots.findIndex((pilot) => flewAs(pilot, clock.subjectId));
    if (pilots.length) clock.select(sortieAt(pilots[modulo(current + way(key), pilots.length)], clock.time).id);
  }

  function markLoop(key: number): void {
    const [from, to] = clock.loop ?? clock.whole;
    if (key) clock.setLoop(from < clock.time ? from : clock.whole[0], clock.time);
    else clock.setLoop(clock.time, to > clock.time ? to : clock.whole[1]);
  }

  function cancel(): void {
    placements.tool = null;
    shell.problems = [];
    if (notes.drawing) notes.drawing = false;
    else notes.presenting = false;
    review.leave();
    void window.hotwash.cancelLoad();
  }

  function undo(redo: number): void {
    if (!placements.tool) (redo ? entries.redo : entries.undo)();
    else if (!redo) placements.undo();
  }

  function search(): void {
    shell.sideTab = 'events';
    focusField('event-search');
  }

  return {
    Playback: [
      [['Space'], 'Play or pause', () => clock.play(clock.direction ? 0 : 1)],
      [['R'], 'Play in reverse', () => clock.toggle(-1)],
      [['↓', '↑'], 'Slower, faster', (key) => clock.changeSpeed(way(key))],
      [[',', '.'], 'One frame back, forward', (key) => clock.step(way(key))],
      [['←', '→'], '5 seconds back, forward', (key) => clock.seek(clock.time + 5 * way(key))],
      [['PageUp', 'PageDown'], 'Step through events', jump],
      [['J', 'K'], 'Review the previous, next kill', (key) => review.step(way(key))],
      [['Home', 'End'], 'Start, end', (key) => clock.seek(clock.whole[key])],
      [['T'], 'Type a time', () => focusField('time-field')],
    ],
    Timeline: [
      [['-', '+'], 'Zoom out, in', (key) => clock.zoom(key ? 0.5 : 2)],
      [['0'], 'Show the whole replay', () => clock.show(clock.whole)],
      [['Shift+←', 'Shift+→'], 'Pan', (key) => clock.pan((way(key) * (clock.visible[1] - clock.visible[0])) / 4)],
      [['I', 'O'], 'Loop from here, to here', markLoop],
      [['L'], 'Loop on or off', clock.toggleLoop],
      [['/'], 'Search the events', search],
    ],
    Notes: [
      [['M'], 'Bookmark this moment, or the loop', notes.begin],
      [['P'], 'Draw over the view', () => (notes.drawing = !notes.drawing && replays.opened !== null)],
      [
        ['F5'],
        'Present; PageUp and PageDown step',
        () => (notes.presenting = !notes.presenting && notes.notes.length > 0),
      ],
      [['Ctrl+Z', 'Ctrl+Y'], 'Undo, redo', undo],
    ],
    Cameras: modes.map((mode, i): Shortcut => [[CAMERA_KEYS[i]], CAMERA_NAMES[mode], () => camera.setMode(mode)]),
    View: [
      [['C'], 'Clear the weather away', () => (display.clearWeather = !display.clearWeather)],
      [['G'], 'SAM and gun ranges', () => (display.rangeRings = !display.rangeRings)],
      [['[', ']'], 'Previous, next pilot', nextPilot],
      [['F'], 'Follow the recorder', () => clock.select(null)],
      [['Z', 'X'], 'Closer, farther', (key) => camera.zoom(1.4 ** way(key))],
      [['A', 'D'], 'Turn the view', (key) => camera.nudge(way(key), 0)],
      [['W', 'S'], 'Tilt the view', (key) => camera.nudge(0, way(key))],
      [['Enter'], 'Use the placing tool', () => placements.presses++],
      [['Escape'], 'Leave the review, cancel opening', cancel],
      [['?'], 'This sheet', () => (shell.showShortcuts = true)],
    ],
  };
}
