import { computed, shallowRef, watch } from 'vue';
import type { Loss, Shot } from '#shared/analysis/debrief';
import { isTakeOff, type Movement } from '#shared/analysis/movements/types';
import type { ObjectId } from '#shared/model/replay/model';
import { defineViewStore } from '../stores/define';
import { useDocument } from '../stores/document';
import { usePlayback } from '../stores/playback';
import { useSelection } from '../stores/selection';
import { useCamera } from './camera/camera-store';
import type { Rig } from './camera/cameras';

/** The seconds shown before a launch, a loss or a landing, and after a kill under review. */
const LEAD = { shot: 1.5, loss: 4, landing: 15, 'take-off': 8 };
const LONGEST_LEAD = 8;
const AFTERMATH = 2;
const SLOW_MOTION = 0.5;

/** Takes the views to a moment of the debrief, and runs the kill review. */
export const useReview = defineViewStore('review', () => {
  const doc = useDocument();
  const playback = usePlayback();
  const selection = useSelection();
  const camera = useCamera();
  /** The kill under review. */
  const loss = shallowRef<Loss | null>(null);
  let before:
    (Pick<typeof playback, 'speed' | 'loop'> & Pick<typeof selection, 'chosenId' | 'secondId'> & { rig: Rig }) | null =
    null;

  const losses = computed(() => doc.debrief?.losses ?? []);
  const place = computed(() =>
    losses.value.findIndex(({ victim, time }) => victim === loss.value?.victim && time === loss.value.time),
  );

  /** Under review, everyone not involved is hidden. */
  const shows = computed(() => {
    const involved = loss.value && [loss.value.victim, loss.value.by];
    return (id: ObjectId | null): boolean => involved?.includes(id) ?? true;
  });

  function frame(time: number, first: ObjectId | null, second: ObjectId | null, shot: number | null): void {
    playback.seek(time);
    selection.select(first ?? second);
    selection.secondId = first === second ? null : first && second;
    selection.shot = shot;
    if (camera.rig.mode === 'weapon' && shot !== null) return;
    if (selection.secondId || shot !== null) camera.frameBoth();
    else camera.setMode('orbit');
  }

  function leave(): void {
    if (!before) return;
    const { rig, speed, loop, chosenId, secondId } = before;
    Object.assign(playback, { speed, loop });
    Object.assign(selection, { chosenId, secondId });
    camera.adjust(rig);
    playback.play(0);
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
      way > 0 ? all.find(({ time }) => time >= playback.time) : all.findLast(({ time }) => time <= playback.time);
    const next = (loss.value ? all[place.value + way] : fromPlayhead) ?? all.at(way > 0 ? 0 : -1);
    if (!next) return;
    const { speed, loop } = playback;
    const { chosenId, secondId } = selection;
    before ??= { speed, loop, chosenId, secondId, rig: camera.rig };
    loss.value = next;
    const launched = doc.debrief?.shots.find(({ launch }) => launch === next.shot)?.time ?? Infinity;
    const from = Math.max(next.time - LONGEST_LEAD, Math.min(launched - LEAD.shot, next.time - LEAD.loss));
    frame(from, next.by, next.victim, next.shot);
    playback.setLoop(from, next.time + AFTERMATH);
    playback.speed = SLOW_MOTION;
    playback.play(1);
  }

  // Choosing someone who is hidden ends the review, and keeps that choice.
  watch(
    () => selection.subjectId,
    (id) => {
      if (!before || !loss.value || id === loss.value.victim || id === loss.value.by) return;
      before.chosenId = selection.chosenId;
      leave();
    },
  );
  return { loss, losses, place, shows, showShot, showLoss, showMovement, step, leave };
});
