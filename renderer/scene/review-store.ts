import { until } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { fateTime, type Loss, type Shot } from '#shared/analysis/debrief';
import type { Formation } from '#shared/analysis/formation/find';
import { isLanding, isTakeOff, type Movement } from '#shared/analysis/movements/types';
import type { Engagement } from '#shared/analysis/story/engagements';
import { findObject, indexOfId, isAircraftId, type ObjectId } from '#shared/model/replay/model';
import { useCoach } from '../stores/coach';
import { useComparison } from '../stores/comparison';
import { defineViewStore } from '../stores/define';
import { useDocument } from '../stores/document';
import { useLogbook } from '../stores/logbook';
import { usePlayback } from '../stores/playback';
import { useSelection } from '../stores/selection';
import { useShell } from '../stores/shell';
import { useSidePanel } from '../stores/side-panel';
import { useVisibleRange } from '../stores/visible-range';
import { useCamera } from './camera/camera-store';
import { engagementHighlight, momentHighlight, openingHighlight, type Highlight } from './highlights';

/** The seconds shown before a launch, a loss or a landing, and after a kill under review. */
const LEAD = { shot: 1.5, loss: 4, landing: 15, 'take-off': 8 };
const AFTERMATH = 2;
/** The timeline shows so many seconds before a landing, and half as many after. */
const MOVEMENT_SPAN = 60;
/** The logbook keeps times to two decimals. */
const SAME_TIME = 0.011;
const SLOW_MOTION = 0.5;
/** A highlight is over once the playhead is this many seconds outside it. */
const HIGHLIGHT_SLACK = 5;
/** A debrief that arrives later than this into the replay leaves the view as it is. */
const OPENING_SECONDS = 10;

/** Takes the views to a moment of the debrief, loops its highlights, and runs the kill review. */
export const useReview = defineViewStore('review', () => {
  const doc = useDocument();
  const playback = usePlayback();
  const range = useVisibleRange();
  const selection = useSelection();
  const camera = useCamera();
  const sidePanel = useSidePanel();
  /** The kill under review. */
  const loss = shallowRef<Loss | null>(null);
  const highlight = shallowRef<Highlight | null>(null);
  /** Puts the view back as it was before the review or the highlight. */
  let restore: (() => void) | null = null;

  const losses = computed(() => (doc.debrief?.losses ?? []).filter(({ victim, by }) => selection.keeps(victim, by)));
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
    if (first && selection.secondId) selection.group = [first, selection.secondId];
    if (camera.rig.mode === 'weapon' && shot !== null) return;
    if (selection.secondId || shot !== null) camera.frameBoth();
    else camera.setMode('orbit');
  }

  function remember(): void {
    const { speed, loop } = playback;
    const { chosenId, secondId, group } = selection;
    const { rig } = camera;
    const { span } = range;
    restore ??= () => {
      Object.assign(playback, { speed, loop });
      Object.assign(selection, { chosenId, secondId, group });
      camera.adjust(rig);
      if (highlight.value) range.show(span);
    };
  }

  /** Ends the review, which pauses, or the highlight, which plays on. */
  function leave(): void {
    restore?.();
    if (loss.value) playback.play(0);
    restore = loss.value = highlight.value = null;
  }

  /** Loops it, with everyone in it framed. */
  function playHighlight(next: Highlight, time = next.from): void {
    leave();
    remember();
    frame(time, next.objects[0], next.objects[1] ?? null, null);
    if (next.objects.length > 1) selection.group = next.objects;
    else camera.setMode(next.camera ?? 'chase');
    highlight.value = next;
    playback.setLoop(next.from, next.to);
    playback.play(1);
  }

  /** The same, with the timeline and its charts fitted to it. */
  function showHighlight(next: Highlight): void {
    playHighlight(next);
    range.show([next.from - 1, next.to + 1]);
  }

  function showEngagement(engagement: Engagement): void {
    showHighlight(engagementHighlight(engagement));
    sidePanel.open({ kind: 'engagement', engagement });
  }

  function showShot({ time, shooter, target, victim, launch }: Shot): void {
    leave();
    frame(time - LEAD.shot, shooter, target ?? victim, launch);
    sidePanel.open({ kind: 'shot', launch });
  }

  /** From before the launch, and for an aircraft from its own side. */
  function frameLoss({ time, by, victim, shot }: Loss): void {
    const launched = doc.debrief?.shots.find(({ launch }) => launch === shot)?.time ?? Infinity;
    const [first, second] = isAircraftId(victim) ? [victim, by] : [by, victim];
    frame(Math.min(launched - LEAD.shot, time - LEAD.loss), first, second, shot);
    sidePanel.open({ kind: 'fate', id: victim, time });
  }

  function showLoss(lost: Loss): void {
    leave();
    frameLoss(lost);
    const margin = (lost.time - playback.time) / 2;
    range.show([playback.time - margin, lost.time + margin]);
  }

  /** How a sortie ended. */
  function showFate(id: ObjectId): void {
    const { losses: counted = [], uncounted = [], sorties = [] } = doc.debrief ?? {};
    const { fate } = sorties[indexOfId(id)];
    const lost = [...counted, ...uncounted].find(({ victim, time }) => victim === id && time === fate.time);
    if (lost) return showLoss(lost);
    leave();
    if (fate.time !== null) playback.seek(fate.time - LEAD.loss);
    else playback.seek(findObject(doc.replay, id)?.track.time[0] ?? playback.time);
    selection.select(id);
    sidePanel.open({ kind: 'fate', id, time: fateTime(doc.replay, fate) });
  }

  function showMovement(movement: Movement): void {
    const { time, aircraft } = movement;
    leave();
    frame(time - LEAD[isTakeOff(movement) ? 'take-off' : 'landing'], aircraft, null, null);
    camera.setMode('chase');
    range.show([time - MOVEMENT_SPAN, time + MOVEMENT_SPAN / 2]);
    sidePanel.open({ kind: 'movement', movement });
  }

  /** From where it has first settled, unless the playhead is in it already. */
  function showFormation(formation: Formation): void {
    const { time } = playback;
    const { lead, start, end } = formation;
    leave();
    sidePanel.open({ kind: 'formation', formation, lead });
    frame(time > start && time < end ? time : (useCoach().formation?.parts[0].start ?? start), lead, null, null);
    camera.setMode('formation');
    range.show([start, end]);
    useShell().timelineTab = 'pair';
  }

  /** Lays a file that was left out of the match over this one: its first landing if both have one, or else its first sortie. */
  async function compareWith(file: string): Promise<void> {
    const comparison = useComparison();
    const flight = await comparison.openOther(file);
    const [own, theirs] = [doc.debrief, flight].map((one) => one?.movements.find(isLanding));
    if (!flight) return;
    if (own && theirs) {
      showMovement(own);
      return comparison.chooseLanding(flight, theirs);
    }
    leave();
    sidePanel.open({ kind: 'compare' });
    if (selection.subject?.track.g.length && flight.sorties.length)
      await comparison.chooseSortie(flight, flight.sorties[0].id, selection.subject);
  }

  /** Opens the card of whatever an object did or suffered at a time. With no object, shows the story's part that starts then. */
  function showOccasion({ time, object }: { time: number; object: ObjectId | null }): void {
    const { losses: lost = [], shots = [], movements = [], formations = [] } = doc.debrief ?? {};
    const isThen = (one: { time: number }): boolean => Math.abs(one.time - time) < SAME_TIME;
    const moment = !object && doc.story?.moments.find(isThen);
    const engagement = !object && doc.story?.engagements.find(({ start }) => isThen({ time: start }));
    const death = lost.find((one) => isThen(one) && (!object || [one.victim, one.by].includes(object)));
    const shot = shots.find((one) => isThen(one) && one.shooter === object);
    const movement = movements.find((one) => isThen(one) && one.aircraft === object);
    const formation = formations.find(
      ({ start, end, wingmen }) => time >= start && time <= end && wingmen.some(({ aircraft }) => aircraft === object),
    );
    leave();
    frame(time, object, null, null);
    if (engagement) showEngagement(engagement);
    else if (moment) showHighlight(momentHighlight(moment));
    else if (death) showLoss(death);
    else if (shot) showShot(shot);
    else if (movement) showMovement(movement);
    else if (formation) showFormation(formation);
  }

  /** Reviews the next kill, or with −1 the one before. */
  function step(way: number): void {
    const { value: all } = losses;
    const fromPlayhead =
      way > 0 ? all.find(({ time }) => time >= playback.time) : all.findLast(({ time }) => time <= playback.time);
    const next = (loss.value ? all[place.value + way] : fromPlayhead) ?? all.at(way > 0 ? 0 : -1);
    if (!next) return;
    if (highlight.value) leave();
    remember();
    loss.value = next;
    frameLoss(next);
    playback.setLoop(playback.time, next.time + AFTERMATH);
    playback.speed = SLOW_MOTION;
    playback.play(1);
  }

  // Choosing someone who has no part in it ends the review or the highlight, and keeps that choice.
  watch(
    () => selection.choices,
    () => {
      const { subjectId, chosenId } = selection;
      const involved = loss.value ? [loss.value.victim, loss.value.by] : highlight.value?.objects;
      if (!involved || (chosenId && involved.includes(subjectId))) return;
      leave();
      selection.chosenId = chosenId;
    },
  );
  watch(
    () =>
      highlight.value &&
      (playback.time < highlight.value.from - HIGHLIGHT_SLACK || playback.time > highlight.value.to + HIGHLIGHT_SLACK),
    (isOutside) => isOutside && leave(),
  );

  void until(() => doc.story)
    .toBeTruthy()
    .then(() => {
      const logbook = useLogbook();
      const { wanted } = logbook;
      logbook.wanted = null;
      if (wanted && doc.snapshot.paths.includes(wanted.file)) return showOccasion(wanted);
      const isUntouched = playback.direction === 1 && !selection.choices && camera.rig.mode === 'orbit';
      const opening = isUntouched && playback.time < doc.replay.start + OPENING_SECONDS && openingHighlight();
      if (opening) playHighlight(opening.highlight, opening.time);
    });

  return {
    loss,
    highlight,
    losses,
    place,
    shows,
    playHighlight,
    showHighlight,
    showEngagement,
    showShot,
    showLoss,
    showFate,
    showMovement,
    showFormation,
    showOccasion,
    compareWith,
    step,
    leave,
  };
});
