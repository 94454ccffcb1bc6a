import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { findRef, refTo } from '#shared/notes/refs';
import { isRecorded, notesIn, type Bookmark } from '#shared/notes/entries';
import type { Note, Stroke } from '#shared/notes/schema';
import { focusField } from '../common/field';
import { useReview } from '../debrief/review-store';
import { useCamera } from '../scene/camera-store';
import { CAMERA_NAMES, type CameraMode } from '../scene/cameras';
import { useClock } from '../stores/clock';
import { useEntries } from '../stores/entries';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';

/** A clip may have a part of a loop, and lack the moment that its drawing is of. */
const SAME_MOMENT = 0.5;

const pictureTime = ({ time, strokes, drawnAfter = 0 }: Note): number => time + (strokes.length ? drawnAfter : 0);

export const PEN_COLOURS = { Yellow: '#ffd400', White: '#ffffff', Blue: '#38c6ff', Red: '#ff5a3c' };

/** Bookmarks and their drawings, and stepping through the bookmarks as an agenda. */
export const useNotes = defineStore('notes', () => {
  const [entries, replays, clock, camera, review] = [useEntries(), useReplay(), useClock(), useCamera(), useReview()];
  const shell = useShell();
  const chosenId = ref<string | null>(null);
  const drawing = ref(false);
  const penColour = ref(PEN_COLOURS.Yellow);
  const presenting = ref(false);
  /** The view in which the chosen note's drawing fits the scene. */
  const drawnView = ref('');

  const all = computed(() => notesIn(entries.all));
  const notes = computed(() => all.value.filter((note) => isRecorded(replays.whole, note)));
  /** Of this match, but at times that the open files do not have. */
  const elsewhere = computed(() => all.value.filter((note) => !isRecorded(replays.whole, note)));
  const place = computed(() => notes.value.findIndex(({ id }) => id === chosenId.value));
  const chosen = computed(() => notes.value[place.value] as (typeof notes.value)[0] | undefined);

  const viewNow = (): string => JSON.stringify([clock.time, camera.rig, clock.subjectId, clock.second]);
  /** A drawing shows only over the picture that it was drawn on. */
  const isOnChosen = computed(
    () =>
      chosen.value !== undefined &&
      Math.abs(pictureTime(chosen.value) - clock.time) < SAME_MOMENT &&
      !clock.direction &&
      drawnView.value === viewNow(),
  );
  const strokes = computed(() => (isOnChosen.value ? (chosen.value?.strokes ?? []) : []));

  function viewAt(time: number): Pick<Note, 'camera' | 'subject' | 'second'> {
    const { subject, second, rig } = camera;
    return { camera: rig, subject: subject ? refTo(subject, time) : null, second: second ? refTo(second, time) : null };
  }

  function change(id: string, changes: Partial<Note>, run?: string): void {
    const note = entries.all.find((entry) => entry.id === id)?.value;
    if (note?.kind === 'note') entries.edit(id, { ...note, ...changes }, run);
  }

  /** At the playhead; or with `overLoop`, over the loop if there is one. */
  function add(overLoop = true): void {
    const [time, end] = (overLoop && clock.loop) || [clock.time, null];
    chosenId.value = crypto.randomUUID();
    drawnView.value = time === clock.time ? viewNow() : '';
    entries.edit(chosenId.value, { kind: 'note', time, end, text: '', strokes: [], ...viewAt(time) });
  }

  /** The same, ready for its text to be typed. */
  function begin(): void {
    if (!replays.opened) return;
    add();
    shell.sideTab = 'notes';
    focusField('note-text');
  }

  function show(note: Bookmark): void {
    const { time, end, camera: rig } = note;
    review.leave();
    chosenId.value = note.id;
    clock.play(0);
    clock.seek(pictureTime(note));
    clock.setLoop(time, end ?? time);
    clock.select(findRef(replays.replay, note.subject, time)?.id ?? null);
    clock.second = findRef(replays.replay, note.second, time)?.id ?? null;
    camera.adjust({ ...rig, mode: Object.hasOwn(CAMERA_NAMES, rig.mode) ? (rig.mode as CameraMode) : 'orbit' });
    drawnView.value = viewNow();
    if (end !== null && presenting.value && !note.strokes.length) clock.play(1);
  }

  /** To the next bookmark, or with −1 the one before. */
  function step(way: number): void {
    const fromPlayhead =
      way > 0
        ? notes.value.find(({ time }) => time >= clock.time)
        : notes.value.findLast(({ time }) => time <= clock.time);
    const next = chosen.value ? notes.value[place.value + way] : fromPlayhead;
    if (next) show(next);
  }

  /** The chosen bookmark, if it is a loop and the playhead is in it. */
  const chosenLoop = (): Bookmark | undefined =>
    chosen.value && clock.time >= chosen.value.time && clock.time <= (chosen.value.end ?? -Infinity)
      ? chosen.value
      : undefined;

  /** Starts a stroke, on a new bookmark unless the view is the chosen one's or lies in its loop. Returns what adds a point to it. */
  function beginStroke(): (point: Stroke['points'][0]) => void {
    const loop = chosenLoop();
    const picture = loop && !loop.strokes.length ? { ...viewAt(loop.time), drawnAfter: clock.time - loop.time } : null;
    if (picture) drawnView.value = viewNow();
    else if (!isOnChosen.value) add(false);
    const { id = '', strokes: earlier = [] } = chosen.value ?? {};
    const [run, points] = [crypto.randomUUID(), [] as Stroke['points']];
    return (point) => {
      points.push(point);
      change(id, { ...picture, strokes: [...earlier, { colour: penColour.value, points: [...points] }] }, run);
    };
  }

  // A loop has one drawing, so the pen goes back to its picture, and is put down on leaving that.
  const drawnLoop = (): Bookmark | undefined => (chosenLoop()?.strokes.length ? chosen.value : undefined);
  watch(drawing, (on) => {
    const loop = on && drawnLoop();
    if (loop) show(loop);
    else if (on) clock.play(0);
  });
  watch(isOnChosen, (isOn) => !isOn && drawnLoop() && (drawing.value = false));
  watch(
    () => clock.direction,
    (way) => way && (drawing.value = false),
  );
  watch(presenting, (on) => {
    void window.hotwash.setFullScreen(on);
    if (on && notes.value.length) show(notes.value[0]);
  });
  watch(
    () => replays.opened,
    () => (drawing.value = presenting.value = false),
  );

  return {
    notes,
    elsewhere,
    chosenId,
    chosen,
    place,
    strokes,
    drawing,
    penColour,
    presenting,
    begin,
    change,
    viewAt,
    show,
    step,
    beginStroke,
  };
});
