import { byTime } from '../model/collections';
import { findObject, type KillCredit, type Replay } from '../model/replay/model';
import { positionAt } from '../model/replay/pose';
import type { Debrief, Loss, Ruling } from '../analysis/debrief';
import type { Match } from './match';

/** A credit is of a loss this near it. */
const SAME_KILL = 3;

export const isKill = ({ kind, collidedWith }: Loss): boolean =>
  kind === 'shot-down' || (kind === 'destroyed' && !collidedWith);

/** The kills that `hotwash summary` lists: a file's own credits, or for a merge, one for each death. Rulings replace either. */
export function killsOf({
  replay,
  match,
  debrief,
}: {
  replay: Replay;
  match: Match;
  debrief: Debrief;
}): (KillCredit & { ruling?: Ruling })[] {
  const asCredits = (losses: Loss[]): ReturnType<typeof killsOf> =>
    losses.filter(isKill).flatMap(({ time, by, victim, weapon, rejected, ruling }) => {
      const track = findObject(replay, victim)?.track;
      return track
        ? [
            {
              time,
              killer: rejected ? null : by,
              victim,
              weapon: weapon ?? 'UNKNOWN',
              position: positionAt(track, time),
              ruling,
            },
          ]
        : [];
    });
  if (match.sources.filter(({ copyOf }) => copyOf === null).length > 1) return asCredits(debrief.losses);
  const ruled = [...debrief.losses, ...debrief.uncounted].filter(({ ruling }) => ruling);
  const standing = replay.kills.filter(
    ({ victim, time }) => !ruled.some((loss) => loss.victim === victim && Math.abs(loss.time - time) < SAME_KILL),
  );
  return [...standing, ...asCredits(debrief.losses.filter(({ ruling }) => ruling))].sort(byTime);
}
