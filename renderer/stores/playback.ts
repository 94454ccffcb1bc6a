import { useRafFn } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import { clamp, modulo } from '#shared/geometry/scalar';
import { PREVIEW_SECONDS } from '#shared/model/replay/model';
import { defineViewStore } from './define';
import { useDocument } from './document';
import { useVisibleRange, type Span } from './visible-range';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
/** About the game's interval between samples. */
const FRAME = 0.05;
/** A stall longer than this, such as a hidden window's, is not played through. */
const LONGEST_TICK = 0.5;

/** The time, and how it moves. A document starts playing as it opens. */
export const usePlayback = defineViewStore('playback', () => {
  const doc = useDocument();
  const range = useVisibleRange();
  const time = ref(doc.replay.start);
  const speed = ref(1);
  /** 1 playing, −1 in reverse, 0 paused. */
  const direction = ref<-1 | 0 | 1>(0);
  const loop = shallowRef<Span | null>(null);

  /** For text, which need not change on every frame of play. */
  const coarseTime = computed(() =>
    direction.value ? Math.floor((time.value * 8) / speed.value) * (speed.value / 8) : time.value,
  );

  const lastTime = computed(() =>
    doc.isPreview ? doc.replay.aircraft[0].track.time[0] + PREVIEW_SECONDS : doc.replay.end,
  );

  const reveal = (): void => range.reveal(time.value, direction.value < 0 ? 0.9 : 0.1);

  function seek(to: number): void {
    time.value = clamp(to, doc.replay.start, lastTime.value);
    reveal();
  }

  function play(way: -1 | 0 | 1): void {
    const { start } = doc.replay;
    const end = lastTime.value;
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
    const from = clamp(Math.min(a, b), ...range.whole);
    const to = clamp(Math.max(a, b), ...range.whole);
    loop.value = to - from >= FRAME ? [from, to] : null;
  }

  /** Loops what the timeline shows if it is zoomed in, and otherwise ten seconds around the playhead. */
  function toggleLoop(): void {
    if (loop.value) loop.value = null;
    else if (range.isZoomed) setLoop(...range.span);
    else setLoop(time.value - 5, time.value + 5);
  }

  /** Plays on by this much real time. A loop holds the playhead once that has entered it. */
  function tick(seconds: number): void {
    const before = time.value;
    const { start } = doc.replay;
    const end = lastTime.value;
    let next = before + Math.min(seconds, LONGEST_TICK) * speed.value * direction.value;
    const [from, to] = loop.value ?? [Infinity, -Infinity];
    if (direction.value > 0 ? before <= to && next > to && to > from : before >= from && next < from && to > from) {
      next = from + modulo(next - from, to - from);
    } else if (direction.value > 0 ? next >= end : next <= start) direction.value = 0;
    time.value = clamp(next, start, end);
    // The timeline turns its page with the playhead, unless the user has panned away from it.
    if (range.includes(before)) reveal();
  }

  const ticker = useRafFn(({ delta }) => tick(delta / 1000), { immediate: false });
  watch(direction, (way) => (way ? ticker.resume() : ticker.pause()));

  function begin(): void {
    loop.value = null;
    seek(doc.replay.start);
    play(1);
  }
  watch(
    () => doc.hasTracks,
    (hasTracks) => hasTracks && begin(),
    { immediate: true },
  );

  return { time, speed, direction, loop, coarseTime, seek, play, toggle, step, changeSpeed, setLoop, toggleLoop, tick };
});
