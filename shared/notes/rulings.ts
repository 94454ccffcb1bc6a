import type { Claim } from '../analysis/claims';
import type { Loss, Outcomes, Ruling } from '../analysis/debrief';
import { isDownAt } from '../analysis/health-losses';
import { byTime } from '../model/collections';
import { distance } from '../geometry/vec3';
import { findObject, type ObjectId, type Replay, type ReplayObject } from '../model/replay/model';
import { findRef, placeOf, secondsOutside } from './refs';
import type { RulingEntry } from './schema';

/** A ruling is on a loss this near its time; or, since a clock may have been out, within the longer time and these metres. */
const SAME_LOSS = { seconds: 2.5, longer: 10, metres: 100 };
/** Any further from where the ruling has its victim, and it is on an object that this replay lacks. */
const SAME_VICTIM = { aircraft: 2000, ground: 200 };

const isTeamKill = (replay: Replay, killer: ObjectId | null, victim: ObjectId): boolean =>
  killer !== victim && findObject(replay, killer)?.iff === findObject(replay, victim)?.iff;

const lossBy = (replay: Replay, { time, killer, victim, weapon }: Omit<Claim, 'confirmed' | 'support'>): Loss => ({
  time,
  victim,
  by: killer,
  weapon,
  shot: null,
  confirmedByVictim: false,
  kind: victim[0] === 'G' ? 'destroyed' : 'shot-down',
  teamKill: isTeamKill(replay, killer, victim),
});

/** A loss or a claim, as the files have it and as the rulings leave it. */
interface Case {
  found: Loss;
  ruled: Loss;
  /** The files show it; a claim they deny. */
  isReal: boolean;
  counts: boolean;
}

function credited(replay: Replay, loss: Loss, by: ObjectId | null, claim: Loss): Loss {
  const isSame = by === loss.by && loss.kind !== 'collided';
  const kind = loss.kind === 'destroyed' ? loss.kind : 'shot-down';
  const weapon = by === claim.by ? claim.weapon : null;
  return { ...loss, kind, by, weapon, shot: isSame ? loss.shot : null, teamKill: isTeamKill(replay, by, loss.victim) };
}

/** The counted loss that ends the life which the victim has at that time. A sortie has one life; a ground object, one for each revival. */
function endOfLife(victim: ReplayObject, time: number, counted: Case[]): Case | undefined {
  if (victim.kind === 'aircraft') return counted.at(0);
  return isDownAt(victim, time)
    ? counted.findLast(({ found }) => found.time <= time)
    : counted.find(({ found }) => found.time > time);
}

function apply(replay: Replay, cases: Case[], entry: RulingEntry & { id: string }): void {
  const { id, time, decision, reason } = entry;
  const victim = findRef(replay, entry.victim, time);
  const rangeAt = (at: number): number => (victim ? distance(placeOf(victim, at), entry.victim.position) : Infinity);
  const onVictim = cases.filter(({ found }) => found.victim === victim?.id);
  const gapOf = ({ found }: Case): number => Math.abs(found.time - time);
  let own = onVictim
    .filter(
      (one) =>
        gapOf(one) < SAME_LOSS.seconds ||
        (victim?.kind === 'aircraft' && gapOf(one) < SAME_LOSS.longer && rangeAt(one.found.time) < SAME_LOSS.metres),
    )
    .sort((a, b) => gapOf(a) - gapOf(b))
    .at(0);
  if (!victim || rangeAt(own?.found.time ?? time) > SAME_VICTIM[victim.kind]) return;
  const named = findRef(replay, entry.killer, time)?.id ?? null;
  if (!own) {
    const isInRange = time > replay.start - SAME_LOSS.seconds && time < replay.end + SAME_LOSS.seconds;
    if (decision !== 'credit' || !entry.killer || !isInRange || secondsOutside(victim, time) > SAME_LOSS.seconds)
      return;
    const found = lossBy(replay, { time, killer: named, victim: victim.id, weapon: null });
    cases.push((own = { found, ruled: found, isReal: false, counts: false }));
  }
  const ruling: Ruling = { id, decision, reason };
  if (decision !== 'credit') {
    own.ruled = { ...own.found, ruling, ...(decision === 'void-kill' && { rejected: true }) };
    own.counts = own.isReal && decision === 'void-kill';
    return;
  }
  const others = onVictim.filter((other) => other !== own && other.counts);
  const death = own.isReal
    ? own
    : (endOfLife(
        victim,
        own.found.time,
        others.filter(({ isReal }) => isReal),
      ) ?? own);
  // A sortie dies once, so any other loss of it no longer counts.
  for (const other of victim.kind === 'aircraft' ? others : [])
    if (other !== death)
      Object.assign(other, { counts: false, ruled: { ...other.found, ruling: { ...ruling, decision: 'void-kill' } } });
  own.ruled = { ...own.found, ruling };
  death.ruled = { ...credited(replay, death.found, entry.killer ? named : own.found.by, own.found), ruling };
  death.counts = true;
}

/** The debrief with the claims that it does not count, and with the user's rulings, which come in the order made. */
export function withRulings<Analysis extends Outcomes>(
  replay: Replay,
  debrief: Analysis,
  claims: Claim[],
  rulings: (RulingEntry & { id: string })[],
): Analysis {
  const denied = claims.filter(({ confirmed }) => !confirmed).map((claim) => lossBy(replay, claim));
  if (!rulings.length) return { ...debrief, uncounted: denied };
  const cases = [
    ...debrief.losses.map((found): Case => ({ found, ruled: found, isReal: true, counts: true })),
    ...denied.map((found): Case => ({ found, ruled: found, isReal: false, counts: false })),
  ];
  for (const ruling of rulings) apply(replay, cases, ruling);

  const ruled = cases.filter(({ ruled: { ruling } }) => ruling);
  const fates = new Map(
    ruled
      .filter(({ isReal, counts }) => isReal || counts)
      .sort((a, b) => Number(a.counts) - Number(b.counts))
      .map((one) => [one.ruled.victim, one.ruled]),
  );
  const overruled = new Map(
    ruled
      .filter(({ ruled: loss, found }) => loss.ruling?.decision !== 'credit' || loss.shot !== found.shot)
      .map(({ found, ruled: loss }) => [found.shot, loss.ruling]),
  );
  const listed = (counted: boolean): Loss[] =>
    cases
      .filter(({ counts }) => counts === counted)
      .map((one) => one.ruled)
      .sort(byTime);
  return {
    ...debrief,
    losses: listed(true),
    uncounted: listed(false),
    shots: debrief.shots.map((shot) =>
      overruled.has(shot.launch) ? { ...shot, ruling: overruled.get(shot.launch) } : shot,
    ),
    sorties: debrief.sorties.map((report, i) => {
      const loss = fates.get(`A${i}`);
      if (!loss || loss.kind === 'destroyed') return report;
      const { kind, time, by, weapon, teamKill, ruling } = loss;
      return { ...report, fate: { ...report.fate, kind, time, by, weapon, teamKill, ruling } };
    }),
  };
}
