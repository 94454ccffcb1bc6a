import { useRafFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { clamp, modulo } from '#shared/geometry/scalar';
import type { ObjectId } from '#shared/replay/model';
import { poseAt } from '#shared/replay/pose';
import { recorderHistory } from '#shared/replay/recorder';
import { stepValue } from '#shared/replay/weather';
import { useReplay } from './replay';

export type Span = [from: number, to: number];

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
/** About the game's interval between samples. */
const FRAME = 0.05;
const NARROWEST = 1;
/** A stall longer than this, such as a hidden window's, is not played through. */
const LONGEST_TICK = 0.5;

/** The time, how it moves, how much of it the timeline shows, and what is selected. Every view follows these. */
export const useClock = defineStore('clock', () => {
  const replays = useReplay();
  const time = ref(0);
  const speed = ref(1);
  /** 1 playing, −1 in reverse, 0 paused. */
  const direction = ref<-1 | 0 | 1>(0);
  const visible = shallowRef<Span>([0, NARROWEST]);
  const loop = shallowRef<Span | null>(null);
  /** What the user chose; null follows the recorder. */
  const selection = ref<ObjectId | null>(null);
  /** The other of a pair. */
  const second = ref<ObjectId | null>(null);
  /** The `launch` of the chosen shot. */
  const shot = ref<number | null>(null);
  /** Counts the user's choices, even of the same object again. */
  const choices = ref(0);

  const whole = computed((): Span => [
    replays.replay.start,
    Math.max(replays.replay.end, replays.replay.start + NARROWEST),
  ]);
  const isZoomed = computed(() => visible.value[1] - visible.value[0] < whole.value[1] - whole.value[0]);
  /** For text, which need not change on every frame of play. */
  const coarseTime = computed(() =>
    direction.value ? Math.floor((time.value * 8) / speed.value) * (speed.value / 8) : time.value,
  );
  const recorder = computed(() => recorderHistory(replays.replay));
  const fallback = computed(
    () => [...replays.replay.aircraft, ...replays.replay.ground].find((object) => poseAt(object, 0))?.id ?? null,
  );
  const subjectId = computed(() => selection.value ?? stepValue(recorder.value, time.value) ?? fallback.value);

  function show([from, to]: Span): void {
    const [start, end] = whole.value;
    const width = clamp(to - from, NARROWEST, end - start);
    const first = clamp(from, start, end - width);
    visible.value = [first, first + width];
  }

  function pan(seconds: number): void {
    show([visible.value[0] + seconds, visible.value[1] + seconds]);
  }

  /** A factor below 1 zooms in. The time `about` keeps its place on the screen. */
  function zoom(factor: number, about = clamp(time.value, ...visible.value)): void {
    const [from, to] = visible.value;
    const bounded = Math.max(factor, NARROWEST / (to - from));
    show([about - (about - from) * bounded, about + (to - about) * bounded]);
  }

  function reveal(): void {
    const [from, to] = visible.value;
    if (time.value < from || time.value > to) pan(time.value - from - (to - from) * (direction.value < 0 ? 0.9 : 0.1));
  }

  function seek(to: number): void {
    time.value = clamp(to, replays.replay.start, replays.replay.end);
    reveal();
  }

  function play(way: -1 | 0 | 1): void {
    const { start, end } = replays.replay;
    if (way && time.value === (way > 0 ? end : start)) seek(way > 0 ? start : end);
    direction.value = end > start ? way : 0;
  }

  const toggle = (way: -1 | 1): void => play(direction.value === way ? 0 : way);

  function step(frames: number): void {
    direction.value = 0;
    seek(time.value + frames * FRAME);
  }

  function changeSpeed(steps: number): void {
    speed.value = SPEEDS[clamp(SPEEDS.indexOf(speed.value) + steps, 0, SPEEDS.length - 1)];
  }

  function setLoop(a: number, b: number): void {
    const [from, to] = [clamp(Math.min(a, b), ...whole.value), clamp(Math.max(a, b), ...whole.value)];
    loop.value = to - from >= FRAME ? [from, to] : null;
  }

  /** Loops what the timeline shows if it is zoomed in, and otherwise ten seconds around the playhead. */
  function toggleLoop(): void {
    if (loop.value) loop.value = null;
    else if (isZoomed.value) setLoop(...visible.value);
    else setLoop(time.value - 5, time.value + 5);
  }

  function select(id: ObjectId | null): void {
    selection.value = id;
    shot.value = null;
    if (second.value === id) second.value = null;
    choices.value++;
  }

  /** A click on an object selects it; with Shift, it makes it the second of the pair, or lets it go. */
  function pick(id: ObjectId, { shiftKey }: { shiftKey: boolean }): void {
    if (!shiftKey) select(id);
    else second.value = id === second.value || id === subjectId.value ? null : id;
  }

  /** Plays on by this much real time. A loop holds the playhead once that has entered it. */
  function tick(seconds: number): void {
    const before = time.value;
    const { start, end } = replays.replay;
    let next = before + Math.min(seconds, LONGEST_TICK) * speed.value * direction.value;
    const [from, to] = loop.value ?? [Infinity, -Infinity];
    if (direction.value > 0 ? before <= to && next > to && to > from : before >= from && next < from && to > from) {
      next = from + modulo(next - from, to - from);
    } else if (direction.value > 0 ? next >= end : next <= start) direction.value = 0;
    time.value = clamp(next, start, end);
    // The timeline turns its page with the playhead, unless the user has panned away from it.
    if (before >= visible.value[0] && before <= visible.value[1]) reveal();
  }

  const ticker = useRafFn(({ delta }) => tick(delta / 1000), { immediate: false });
  watch(direction, (way) => (way ? ticker.resume() : ticker.pause()));

  watch(
    () => replays.opened,
    () => {
      loop.value = selection.value = second.value = shot.value = null;
      speed.value = 1;
      show(whole.value);
      seek(replays.replay.start);
      play(1);
    },
    { flush: 'sync' },
  );

  // An outline borrows the timeline, and gives it back as it was if its load comes to nothing.
  let lent: { opened: unknown; visible: Span } | null = null;
  watch(
    () => replays.outline,
    (outline) => {
      if (outline) {
        lent ??= { opened: replays.opened, visible: visible.value };
        direction.value = 0;
        return show(whole.value);
      }
      if (lent && lent.opened === replays.opened) show(lent.visible);
      lent = null;
    },
  );

  return {
    ...{
      time,
      speed,
      direction,
      visible,
      loop,
      selection,
      second,
      shot,
      choices,
      whole,
      isZoomed,
      coarseTime,
      subjectId,
    },
    ...{ show, pan, zoom, seek, play, toggle, step, changeSpeed, setLoop, toggleLoop, select, pick, tick },
  };
});
