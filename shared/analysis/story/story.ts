import { findObject, type Replay } from '../../model/replay/model';
import type { Debrief, Loss } from '../debrief';
import { engagementsOf, isAirToAirKill, type Engagement } from './engagements';
import { momentsOf, type Moment } from './moments';

/** What a match came to. */
export interface Result {
  /** The teams that flew, each with its air-to-air kills and when it made them. Team kills and voided ones do not count. */
  teams: { iff: number; killTimes: number[] }[];
  /** The team with most kills; null for a draw. */
  winner: number | null;
}

export interface Story extends Result {
  engagements: Engagement[];
  moments: Moment[];
}

export const isScoringKill = (loss: Loss): boolean => isAirToAirKill(loss) && !loss.rejected && !loss.teamKill;

export function resultOf(replay: Replay, losses: Loss[]): Result {
  const kills = losses.filter(isScoringKill);
  const byTeam = Map.groupBy(kills, ({ by }) => findObject(replay, by)?.iff);
  const teams = [...new Set(replay.aircraft.map(({ iff }) => iff))]
    .sort()
    .map((iff) => ({ iff, killTimes: (byTeam.get(iff) ?? []).map(({ time }) => time) }));
  const [best, next] = teams.toSorted((a, b) => b.killTimes.length - a.killTimes.length);
  return {
    teams,
    winner: next && best.killTimes.length > next.killTimes.length ? best.iff : null,
  };
}

export const storyOf = (replay: Replay, debrief: Debrief, engagements = engagementsOf(replay, debrief)): Story => ({
  ...resultOf(replay, debrief.losses),
  engagements,
  moments: momentsOf(replay, debrief),
});
