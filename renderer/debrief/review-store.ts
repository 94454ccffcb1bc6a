import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Loss, Shot } from '#shared/analysis/debrief';
import { isTakeOff, type Movement } from '#shared/analysis/movements/types';
import type { ObjectId } from '#shared/replay/model';
import { useCamera } from '../scene/camera-store';
import type { Rig } from '../scene/cameras';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';

/** The seconds shown before a launch, a loss or a landing, and after a kill under review. */
const LEAD = { shot: 1.5, loss: 4, landing: 15, 'take-off': 8 };
const LONGEST_LEAD = 8;
const AFTERMATH = 2;
const SLOW_MOTION = 0.5;

/** Takes the views to a moment of the debrief, and runs the kill review. */
export const useReview = defineStore('review', () => {
  const [replays, clock, camera] = [useReplay(), useClock(), useCamera()];
  /** The kill under review. */
  const loss = shallowRef<Loss | null>(null);
  let before: (Pick<typeof clock, 'speed' | 'loop' | 'selection' | 'second'> & { rig: Rig }) | null = null;

  const losses = computed(() => replays.debrief?.losses ?? []);
  const place = computed(() =>
    losses.value.findIndex(({ victim, time }) => victim === loss.value?.victim && time === loss.value.time),
  );

  /** Under review, everyone not involved is hidden. */
  const shows = computed(() => {
    const involved = loss.value && [loss.value.victim, loss.value.by];
    return (id: ObjectId | null): boolean => involved?.includes(id) ?? true;
  });

  function frame(time: number, first: ObjectId | null, second: ObjectId | null, shot: number | null): void {
    clock.seek(time);
    clock.select(first ?? second);
    clock.second = first === second ? null : first && second;
    clock.shot = shot;
    if (camera.rig.mode === 'weapon' && shot !== null) return;
    if (clock.second || shot !== null) camera.frameBoth();
    else camera.setMode('orbit');
  }

  function leave(): void {
    if (!before) return;
    const { rig, ...ofClock } = before;
    clock.$patch((state) => Object.assign(state, ofClock));
    camera.adjust(rig);
    clock.play(0);
    before = loss.value = null;
  }

  function showShot({ time, shooter, target, victim, launch }: Shot): void {
    leave();
    frame(time - LEAD.shot, shooter, target ?? victim, launch);
  }

  function showLoss({ time, by, victim, shot }: Loss, lead = LEAD.loss): void {
    leave();
    frame(time - lead, by, victim, shot);
  }

  function showMovement(movement: Movement): void {
    const { time, aircraft } = movement;
    leave();
    frame(time - LEAD[isTakeOff(movement) ? 'take-off' : 'landing'], aircraft, null, null);
    camera.setMode('chase');
  }

  /** Reviews the next kill, or with −1 the one before. */
  function step(way: number): void {
    const { value: all } = losses;
    const fromPlayhead =
      way > 0 ? all.find(({ time }) => time >= clock.time) : all.findLast(({ time }) => time <= clock.time);
    const next = (loss.value ? all[place.value + way] : fromPlayhead) ?? all.at(way > 0 ? 0 : -1);
    if (!next) return;
    const { speed, loop, selection, second } = clock;
    before ??= { speed, loop, selection, second, rig: camera.rig };
    loss.value = next;
    const launched = replays.debrief?.shots.find(({ launch }) => launch === next.shot)?.time ?? Infinity;
    const from = Math.max(next.time - LONGEST_LEAD, Math.min(launched - LEAD.shot, next.time - LEAD.loss));
    frame(from, next.by, next.victim, next.shot);
    clock.setLoop(from, next.time + AFTERMATH);
    clock.speed = SLOW_MOTION;
    clock.play(1);
  }

  // Choosing someone who is hidden ends the review, and keeps that choice.
  watch(
    () => clock.subjectId,
    (id) => {
      if (!before || !loss.value || id === loss.value.victim || id === loss.value.by) return;
      before.selection = clock.selection;
      leave();
    },
  );
  watch(
    () => replays.opened,
    () => (before = loss.value = null),
    { flush: 'sync' },
  );

  return { loss, losses, place, shows, showShot, showLoss, showMovement, step, leave };
});
