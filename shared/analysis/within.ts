import { isIn } from '../model/collections';
import type { Replay } from '../model/replay/model';
import { trackBetween } from '../model/replay/track-edit';
import { peakG } from './analyse';
import type { Debrief } from './debrief';
import { timeAloft } from './movements/stretches';
import { scoresOf, type Scores } from './scores';

/** The scores of a part of the replay: the sorties flown, shots fired and losses suffered in it. */
export function scoresWithin(replay: Replay, debrief: Debrief, from: number, to: number): Scores {
  const sorties = replay.aircraft.map((sortie, i) => {
    const track = trackBetween(sortie.track, from - 1e-6, to);
    return track.time.length
      ? { ...debrief.sorties[i], timeAloft: timeAloft(track), peakG: peakG({ ...sortie, track }) }
      : null;
  });
  return scoresOf(replay, {
    sorties,
    losses: debrief.losses.filter(isIn({ from, to })),
    uncounted: debrief.uncounted.filter(isIn({ from, to })),
    shots: debrief.shots.filter(isIn({ from, to })),
  });
}
