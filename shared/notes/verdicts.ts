import type { Debrief, Loss } from '../analysis/debrief';
import type { Claim } from '../analysis/merge/match';
import { byTime } from '../collections';
import { findObject, type ObjectId, type Replay } from '../replay/model';
import { findRef } from './anchors';
import type { Entry, Verdict } from './schema';

/** A verdict is on a kill this near its time. */
const SAME_KILL = 2.5;

/** The latest verdict on a kill. */
export function verdictOn(
  replay: Replay,
  entries: Entry[],
  kill: { victim: ObjectId; time: number },
): (Verdict & { id: string }) | undefined {
  const verdicts = entries
    .toSorted((a, b) => b.edited - a.edited)
    .flatMap(({ id, value }) => (value?.kind === 'verdict' ? [{ ...value, id }] : []));
  return verdicts.find(
    ({ time, victim }) => Math.abs(time - kill.time) < SAME_KILL && findRef(replay, victim, time)?.id === kill.victim,
  );
}

export function lossFrom(replay: Replay, { time, killer, victim, weapon }: Claim): Loss {
  const teamKill = findObject(replay, killer)?.iff === findObject(replay, victim)?.iff;
  return {
    time,
    victim,
    kind: victim[0] === 'G' ? 'destroyed' : 'shot-down',
    by: killer,
    weapon,
    teamKill,
    shot: null,
  };
}

/** A rejected kill stays a loss but is nobody's kill; an unconfirmed one that the user confirms counts in full. */
export function withVerdicts(replay: Replay, debrief: Debrief, claims: Claim[], entries: Entry[]): Debrief {
  if (!entries.some(({ value }) => value?.kind === 'verdict')) return debrief;
  const upheld = claims
    .filter((claim) => !claim.confirmed && verdictOn(replay, entries, claim)?.counts)
    .map((claim) => lossFrom(replay, claim));
  const judged = debrief.losses.map((loss) =>
    verdictOn(replay, entries, loss)?.counts === false ? { ...loss, rejected: true } : loss,
  );
  return { ...debrief, losses: [...judged, ...upheld].sort(byTime) };
}
