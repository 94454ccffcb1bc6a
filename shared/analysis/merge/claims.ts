import { byTime, groupBy, leastBy } from '../../collections';
import { findObject, type KillCredit, type Replay } from '../../replay/model';
import { positionAt } from '../../replay/pose';
import { killMessages } from '../messages';
import { woundsOf } from '../wounds';
import type { Claim, Support } from './match';
import type { Roster, Witness } from './roster';

/** One credit or message, in the debrief's time and ids. */
type Report = Support & Pick<Claim, 'time' | 'killer' | 'victim' | 'weapon'>;

/** Reports come through the server, so they may be this far from the death. */
const REPORT_DELAY = 3;
/** The server's word counts for more than any number of games' own. */
const MESSAGE_WEIGHT = 100;

function reportsOf({ replay, offset }: Witness, source: number, idOf: Roster['idOf']): Report[] {
  const credits = replay.kills.map((credit) => ({
    ...credit,
    how: 'credit' as const,
    weapon: credit.weapon === 'UNKNOWN' ? null : credit.weapon,
  }));
  const messages = killMessages(replay).map((message) => ({ ...message, how: 'message' as const }));
  return [...credits, ...messages].flatMap(({ time, killer, victim: named, weapon, how }) => {
    const victim = idOf(source, named);
    return victim ? [{ source, how, time: time + offset, killer: idOf(source, killer), victim, weapon }] : [];
  });
}

function claimOf(reports: Report[], death: number | undefined): Claim {
  const weight = (same: Report[]): number =>
    same.reduce((sum, { how, killer }) => sum + (killer ? (how === 'message' ? MESSAGE_WEIGHT : 1) : 0), 0);
  const agreeing = leastBy(groupBy(reports, ({ killer }) => killer).values(), (same) => -weight(same)) ?? reports;
  const { killer, victim, weapon, time } = agreeing.find(({ how }) => how === 'message') ?? agreeing[0];
  const support = [...groupBy(agreeing, ({ source, how }) => `${source} ${how}`).values()].map(([{ source, how }]) => ({
    source,
    how,
  }));
  return { time: death ?? time, killer, victim, weapon, confirmed: death !== undefined, support };
}

/** One claim for each death that any file speaks of, and one for each kill that was reported but did not happen. */
export function claimsOf(
  match: Pick<Replay, 'aircraft' | 'ground'>,
  witnesses: Witness[],
  idOf: Roster['idOf'],
): Claim[] {
  const reports = witnesses.flatMap((witness, source) => reportsOf(witness, source, idOf)).sort(byTime);
  const claims = [...groupBy(reports, ({ victim }) => victim)].flatMap(([victim, all]) => {
    const object = findObject(match, victim);
    const wound = object && woundsOf(object).find(({ fatal }) => fatal);
    const isOfDeath = ({ time }: Report): boolean =>
      wound !== undefined && time > wound.from - REPORT_DELAY && time < wound.to + REPORT_DELAY;
    const ofDeath = all.filter(isOfDeath);
    const bursts: Report[][] = [];
    for (const report of all.filter((other) => !isOfDeath(other))) {
      const last = bursts.at(-1);
      if (last && report.time - last[0].time < REPORT_DELAY) last.push(report);
      else bursts.push([report]);
    }
    // A ground object's samples are a second apart, so there the report has the better time.
    const death = object?.kind === 'ground' ? ofDeath[0]?.time : wound?.to;
    return [...(ofDeath.length ? [claimOf(ofDeath, death)] : []), ...bursts.map((burst) => claimOf(burst, undefined))];
  });
  return claims.sort(byTime);
}

/** The confirmed claims, as a file would credit them. */
export const creditsOf = (match: Pick<Replay, 'aircraft' | 'ground'>, claims: Claim[]): KillCredit[] =>
  claims.flatMap(({ time, killer, victim, weapon, confirmed }) => {
    const track = findObject(match, victim)?.track;
    return confirmed && weapon && track ? [{ time, killer, victim, weapon, position: positionAt(track, time) }] : [];
  });
