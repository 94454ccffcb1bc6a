import { findObject, type KillCredit, type Replay } from '../replay/model';
import { positionAt } from '../replay/pose';
import type { Debrief } from './debrief';
import type { Match } from './merge/match';

/** The kills that `hotwash summary` lists: a file's own credits, or for a merge, one for each death. */
export function killsOf({ replay, match, debrief }: { replay: Replay; match: Match; debrief: Debrief }): KillCredit[] {
  if (match.sources.length === 1) return replay.kills;
  return debrief.losses.flatMap(({ kind, time, by, victim, weapon }): KillCredit[] => {
    const track = findObject(replay, victim)?.track;
    return track && (kind === 'shot-down' || kind === 'destroyed')
      ? [{ time, killer: by, victim, weapon: weapon ?? 'UNKNOWN', position: positionAt(track, time) }]
      : [];
  });
}
