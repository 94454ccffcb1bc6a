import { byTime, leastBy } from '../model/collections';
import {
  findObject,
  type KillCredit,
  type ObjectId,
  type Replay,
  type ReplayObject,
  type Weapon,
} from '../model/replay/model';
import { positionAt } from '../model/replay/pose';
import { ownAircraft } from '../model/replay/recorder';
import { countSteps } from '../model/step-limit';
import { killMessages } from './kill-messages';
import { vanishedAt, healthLossesOf } from './health-losses';

/** Something that says a kill was made. `source` is a place among the match's sources. */
export interface Support {
  source: number;
  how: 'credit' | 'message';
}

/** What the files say of one kill. */
export interface Claim {
  time: number;
  killer: ObjectId | null;
  victim: ObjectId;
  weapon: Weapon | null;
  /** False if the victim's track shows it flying on, or its own game shows it leaving unharmed. */
  confirmed: boolean;
  support: Support[];
}

/** One credit or message. */
export interface Report extends Support, Pick<Claim, 'time' | 'killer' | 'victim' | 'weapon'> {
  weight: number;
}

/** Reports come through the server, so they may be this far from the death. */
const REPORT_DELAY = 3;
/** An aircraft that is destroyed at once vanishes from the other games within this of the hit. */
export const VANISHING_DELAY = 1.2;
/** A victim's game credits only the hit that did kill it. The server hears of every shooter's hits; other games only guess. */
const WEIGHTS = { victimsCredit: 1e6, message: 1e4, killersCredit: 100, otherCredit: 1 };

/** What one file says of kills, in its own time and ids. */
export function reportsIn(replay: Replay, source: number): Report[] {
  const own = new Set<ObjectId | null>([...ownAircraft(replay)].map(({ id }) => id));
  const credits = replay.kills.map(({ time, killer, victim, weapon }) => ({
    time,
    killer,
    victim,
    how: 'credit' as const,
    weapon: weapon === 'UNKNOWN' ? null : weapon,
    weight: own.has(victim) ? WEIGHTS.victimsCredit : own.has(killer) ? WEIGHTS.killersCredit : WEIGHTS.otherCredit,
  }));
  const messages = killMessages(replay).map((message) => ({
    ...message,
    how: 'message' as const,
    weight: WEIGHTS.message,
  }));
  return [...credits, ...messages].flatMap(({ time, killer, victim, weapon, how, weight }) =>
    victim ? [{ source, how, time, killer, victim, weapon, weight }] : [],
  );
}

function claimOf(reports: Report[], death: number | undefined): Claim {
  const distinct = (same: Report[]): Report[] =>
    [...Map.groupBy(same, ({ source, how }) => `${source} ${how}`).values()].map(([first]) => first);
  const weightOf = (same: Report[]): number =>
    distinct(same).reduce((sum, { weight, killer }) => sum + (killer ? weight : 0), 0);
  const agreeing = leastBy(Map.groupBy(reports, ({ killer }) => killer).values(), (same) => -weightOf(same)) ?? reports;
  const { killer, victim, weapon, time } = leastBy(agreeing, ({ weight }) => -weight) ?? agreeing[0];
  const support = distinct(agreeing).map(({ source, how }) => ({ source, how }));
  return { time: death ?? time, killer, victim, weapon, confirmed: death !== undefined, support };
}

/** When an object died or may have, and the times in which a report is of that. */
function deathsOf(object: ReplayObject): { time: number; from: number; to: number }[] {
  const vanished = object.kind === 'aircraft' ? vanishedAt(object) : null;
  if (vanished !== null) return [{ time: vanished, from: vanished - VANISHING_DELAY, to: vanished + REPORT_DELAY }];
  return healthLossesOf(object)
    .filter(({ fatal }) => fatal)
    .map(({ from, to }) => ({ time: to, from: from - REPORT_DELAY, to: to + REPORT_DELAY }));
}

/** One claim for each death that is reported, and one for each kill that was reported but did not happen. In time order. */
export function claimsOf(replay: Pick<Replay, 'aircraft' | 'ground'>, reports: Report[]): Claim[] {
  const claims = [...Map.groupBy(reports.toSorted(byTime), ({ victim }) => victim)].flatMap(([victim, all]) => {
    const object = findObject(replay, victim);
    const deaths = object ? deathsOf(object) : [];
    countSteps(all.length * deaths.length);
    const byDeath = Map.groupBy(all, ({ time }) => deaths.find(({ from, to }) => time > from && time < to));
    return [...byDeath].flatMap(([death, some]) => {
      // A ground object's samples are a second apart, so there the report has the better time.
      if (death) return claimOf(some, object?.kind === 'ground' ? Math.min(some[0].time, death.time) : death.time);
      const bursts: Report[][] = [];
      for (const report of some) {
        const last = bursts.at(-1);
        if (last && report.time - last[0].time < REPORT_DELAY) last.push(report);
        else bursts.push([report]);
      }
      return bursts.map((burst) => claimOf(burst, undefined));
    });
  });
  return claims.sort(byTime);
}

/** The confirmed claims that name a killer, as a file would credit them. */
export const creditsOf = (replay: Pick<Replay, 'aircraft' | 'ground'>, claims: Claim[]): KillCredit[] =>
  claims.flatMap(({ time, killer, victim, weapon, confirmed }) => {
    const track = findObject(replay, victim)?.track;
    return confirmed && killer && weapon && track
      ? [{ time, killer, victim, weapon, position: positionAt(track, time) }]
      : [];
  });
