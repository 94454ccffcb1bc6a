import { computed, onScopeDispose, ref, watch } from 'vue';
import type { FlightNumbers } from '#shared/analysis/flight-data';
import { mix } from '#shared/geometry/scalar';
import { findObject, type ReplayObject } from '#shared/model/replay/model';
import { inAgendaOrder, isRecorded, notesIn, ORDER_ID, type Bookmark } from '#shared/notes/entries';
import { findRef, refTo } from '#shared/notes/refs';
import type { Note, ObjectRef, Stroke } from '#shared/notes/schema';
import { focusField } from '../../common/field';
import { useHost } from '../../host/host';
import { chartAt } from '../../scene/agenda';
import { useCamera } from '../../scene/camera/camera-store';
import { CAMERA_MODES } from '../../scene/camera/cameras';
import { useClip } from '../../scene/clip-store';
import { useReview } from '../../scene/review-store';
import { useChartChannels } from '../../stores/charts';
import { defineViewStore } from '../../stores/define';
import { useDocument } from '../../stores/document';
import { useNoteEdits } from '../../stores/note-edits';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { TIMELINE_TABS, useShell } from '../../stores/shell';
import { t } from '../../stores/settings';
import { useSidePanel } from '../../stores/side-panel';
import { useVisibleRange } from '../../stores/visible-range';

/** A clip may have a part of a loop, and lack the moment that its drawing is of. */
const SAME_MOMENT = 0.5;

const pictureTime = ({ time, strokes, drawnAfter = 0 }: Note): number => time + (strokes.length ? drawnAfter : 0);

/** The clip of a bookmark that is no loop has so many seconds before it, and after. */
const CLIP_SECONDS = 5;

export const PEN_COLOURS = { yellow: '#ffd400', white: '#ffffff', blue: '#38c6ff', red: '#ff5a3c' };

/** Bookmarks and their drawings, and stepping through the bookmarks as an agenda. */
export const useNotes = defineViewStore('notes', () => {
  const entries = useNoteEdits();
  const doc = useDocument();
  const playback = usePlayback();
  const selection = useSelection();
  const camera = useCamera();
  const review = useReview();
  const chosenId = ref<string | null>(null);
  const drawing = ref(false);
  const penColour = ref(PEN_COLOURS.yellow);
  const penTool = ref<'line' | 'arrow' | 'text'>('line');
  /** What the text tool writes. */
  const penText = ref('');
  const presenting = ref(false);
  /** The view in which the chosen note's drawing fits the scene. */
  const drawnView = ref('');

  const all = computed(() => inAgendaOrder(notesIn(doc.notes), doc.notes));
  const notes = computed(() => all.value.filter((note) => isRecorded(doc.merged, note)));
  /** Of this match, but at times that the open files do not have. */
  const elsewhere = computed(() => all.value.filter((note) => !isRecorded(doc.merged, note)));
  const place = computed(() => notes.value.findIndex(({ id }) => id === chosenId.value));
  const chosen = computed(() => notes.value[place.value] as (typeof notes.value)[0] | undefined);

  const viewNow = (): string => JSON.stringify([playback.time, camera.rig, selection.subjectId, selection.secondId]);
  /** A drawing shows only over the picture that it was drawn on. */
  const isOnChosen = computed(
    () =>
      chosen.value !== undefined &&
      Math.abs(pictureTime(chosen.value) - playback.time) < SAME_MOMENT &&
      !playback.direction &&
      drawnView.value === viewNow(),
  );
  const strokes = computed(() => (isOnChosen.value ? (chosen.value?.strokes ?? []) : []));

  function viewAt(time: number): Pick<Note, 'camera' | 'subject' | 'second' | 'group' | 'chart'> {
    const refOf = (object: ReplayObject | undefined): ObjectRef | null => (object ? refTo(object, time) : null);
    return {
      camera: camera.rig,
      subject: refOf(selection.subject),
      second: refOf(selection.second),
      group: selection.group.flatMap((id) => refOf(findObject(doc.replay, id)) ?? []),
      chart: chartAt(time),
    };
  }

  function showChart({ time, chart }: Note): void {
    if (!chart) return;
    useShell().timelineTab = TIMELINE_TABS.find((tab) => tab === chart.tab) ?? 'sorties';
    useChartChannels().keys = chart.channels as (keyof FlightNumbers)[];
    useVisibleRange().show([time + chart.span[0], time + chart.span[1]]);
  }

  /** One place down the agenda, or with −1 up. */
  function move(id: string, way: number): void {
    const neighbour = notes.value[notes.value.findIndex((note) => note.id === id) + way]?.id;
    const ids = all.value.map((note) => (note.id === id ? neighbour : note.id === neighbour ? id : note.id));
    if (neighbour) entries.edit(ORDER_ID, { kind: 'order', ids });
  }

  function change(id: string, changes: Partial<Note>, run?: string): void {
    const note = doc.notes.find((entry) => entry.id === id)?.value;
    if (note?.kind === 'note') entries.edit(id, { ...note, ...changes }, run);
  }

  /** At the playhead; or with `overLoop`, over the loop if there is one. */
  function add(overLoop = true): void {
    const [time, end] = (overLoop && playback.loop) || [playback.time, null];
    chosenId.value = crypto.randomUUID();
    drawnView.value = time === playback.time ? viewNow() : '';
    entries.edit(chosenId.value, { kind: 'note', time, end, text: '', strokes: [], ...viewAt(time) });
  }

  /** The same, ready for its text to be typed. */
  function begin(): void {
    if (!doc.isOpen || !useHost().document) return;
    add();
    useSidePanel().showTab('notes');
    focusField('note-text');
  }

  function show(note: Bookmark): void {
    const { time, end, camera: rig } = note;
    review.leave();
    chosenId.value = note.id;
    playback.play(0);
    showChart(note);
    playback.seek(pictureTime(note));
    playback.setLoop(time, end ?? time);
    selection.select(findRef(doc.replay, note.subject, time)?.id ?? null);
    selection.secondId = findRef(doc.replay, note.second, time)?.id ?? null;
    selection.group = (note.group ?? []).flatMap((member) => findRef(doc.replay, member, time)?.id ?? []);
    camera.adjust({ ...rig, mode: CAMERA_MODES.find((mode) => mode === rig.mode) ?? 'orbit' });
    drawnView.value = viewNow();
    if (end !== null && presenting.value && !note.strokes.length) playback.play(1);
  }

  /** Its loop, or the seconds around it, from its own camera. */
  function clip(note: Bookmark): void {
    show(note);
    playback.setLoop(note.end === null ? note.time - CLIP_SECONDS : note.time, note.end ?? note.time + CLIP_SECONDS);
    useClip().offer(note.text || t('notes.bookmark'));
  }

  /** Shows each bookmark in turn, and then puts the view back. */
  async function visitAll(visit: (note: Bookmark, place: number, count: number) => Promise<boolean>): Promise<void> {
    const range = useVisibleRange();
    const { time, loop } = playback;
    const { chosenId: subject, secondId, group } = selection;
    const [{ rig }, { span }, { timelineTab }, { keys }, before] = [
      camera,
      range,
      useShell(),
      useChartChannels(),
      chosenId.value,
    ];
    for (const [i, note] of notes.value.entries()) {
      show(note);
      // What a loop is about mostly comes near its end.
      if (note.end !== null && !note.strokes.length) playback.time = mix(note.time, note.end, 0.75);
      if (!(await visit(note, i, notes.value.length))) break;
    }
    Object.assign(playback, { time, loop });
    Object.assign(selection, { chosenId: subject, secondId, group });
    Object.assign(useShell(), { timelineTab });
    useChartChannels().keys = keys;
    camera.adjust(rig);
    range.show(span);
    chosenId.value = before;
  }

  /** To the next bookmark, or with −1 the one before. */
  function step(way: number): void {
    const fromPlayhead =
      way > 0
        ? notes.value.find(({ time }) => time >= playback.time)
        : notes.value.findLast(({ time }) => time <= playback.time);
    const next = chosen.value ? notes.value[place.value + way] : fromPlayhead;
    if (next) show(next);
  }

  /** The chosen bookmark, if it is a loop and the playhead is in it. */
  const chosenLoop = (): Bookmark | undefined =>
    chosen.value && playback.time >= chosen.value.time && playback.time <= (chosen.value.end ?? -Infinity)
      ? chosen.value
      : undefined;

  /** Starts a stroke, on a new bookmark unless the view is the chosen one's or lies in its loop. Returns what adds a point to it. */
  function beginStroke(): (point: Stroke['points'][0]) => void {
    const loop = chosenLoop();
    const picture =
      loop && !loop.strokes.length ? { ...viewAt(loop.time), drawnAfter: playback.time - loop.time } : null;
    if (picture) drawnView.value = viewNow();
    else if (!isOnChosen.value) add(false);
    const { id = '', strokes: earlier = [] } = chosen.value ?? {};
    const run = crypto.randomUUID();
    const points = [] as Stroke['points'];
    return (point) => {
      points.push(point);
      const shapes = {
        line: { points: [...points] },
        arrow: { points: [points[0], point], isArrow: true },
        text: { points: [point], text: penText.value },
      };
      change(id, { ...picture, strokes: [...earlier, { colour: penColour.value, ...shapes[penTool.value] }] }, run);
    };
  }

  // A loop has one drawing, so the pen goes back to its picture, and is put down on leaving that.
  const drawnLoop = (): Bookmark | undefined => (chosenLoop()?.strokes.length ? chosen.value : undefined);
  watch(drawing, (on) => {
    const loop = on && drawnLoop();
    if (loop) show(loop);
    else if (on) playback.play(0);
  });
  watch(isOnChosen, (isOn) => !isOn && drawnLoop() && (drawing.value = false));
  watch(
    () => playback.direction,
    (way) => way && (drawing.value = false),
  );
  watch(presenting, (on) => {
    void useHost().view.setFullScreen(on);
    if (on && notes.value.length) show(notes.value[0]);
  });
  onScopeDispose(() => presenting.value && useHost().view.setFullScreen(false));

  return {
    notes,
    elsewhere,
    chosenId,
    chosen,
    place,
    strokes,
    drawing,
    penColour,
    penTool,
    penText,
    move,
    presenting,
    begin,
    change,
    viewAt,
    show,
    clip,
    visitAll,
    step,
    beginStroke,
  };
});
