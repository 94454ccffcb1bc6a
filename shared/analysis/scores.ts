import type { ObjectId, Replay, Weapon } from '../model/replay/model';
import { pilotsById, pilotsOf } from '../model/replay/pilots';
import { drivenVehicles } from '../model/replay/recorder';
import type { Outcomes, SortieReport } from './debrief';

export interface Tally {
  sorties: number;
  timeAloft: number;
  /** Enemy aircraft shot down. */
  kills: number;
  groundKills: number;
  /** Aircraft and ground objects of one's own team. */
  teamKills: number;
  /** Shot down, collided or crashed. */
  losses: number;
  /** The user's rulings on these kills and losses, whether they add one or take one away. */
  rulings: number;
  peakG: number;
  /** A burst of gun rounds is one shot. */
  weapons: Partial<Record<Weapon, { shots: number; hits: number }>>;
}

export interface PilotScore extends Tally {
  key: string;
  name: string;
  /** The same for one who has flown for two teams. */
  person: string;
  iff: number;
  /** The pilots that this one shot down, the most often first. */
  victims: { key: string; name: string; count: number }[];
}

export interface Scores {
  /** By team, and then the most kills first. */
  pilots: PilotScore[];
  teams: (Tally & { iff: number })[];
}

const emptyTally = (): Tally => ({
  sorties: 0,
  timeAloft: 0,
  kills: 0,
  groundKills: 0,
  teamKills: 0,
  losses: 0,
  rulings: 0,
  peakG: 0,
  weapons: {},
});

function addShots(tally: Tally, weapon: Weapon, shots: number, hits: number): void {
  const count = (tally.weapons[weapon] ??= { shots: 0, hits: 0 });
  count.shots += shots;
  count.hits += hits;
}

export function totalOf(tallies: Tally[]): Tally {
  const total = emptyTally();
  for (const tally of tallies) {
    for (const name of ['sorties', 'timeAloft', 'kills', 'groundKills', 'teamKills', 'losses', 'rulings'] as const)
      total[name] += tally[name];
    total.peakG = Math.max(total.peakG, tally.peakG);
    for (const [weapon, { shots, hits }] of Object.entries(tally.weapons))
      addShots(total, weapon as Weapon, shots, hits);
  }
  return total;
}

/** A sortie that is null is not counted. */
type Scored = Pick<Outcomes, 'losses' | 'uncounted' | 'shots'> & { sorties: (SortieReport | null)[] };

export function scoresOf(replay: Replay, { sorties, losses, uncounted, shots }: Scored): Scores {
  const driven = drivenVehicles(replay);
  const flown = pilotsOf(driven.size ? { aircraft: [...replay.aircraft, ...driven] } : replay);
  const scores = new Map(
    flown.map(({ key, name, person, iff }): [string, PilotScore] => [
      key,
      { key, name, person, iff, ...emptyTally(), victims: [] },
    ]),
  );
  const scoreOf = (id: ObjectId | null): PilotScore | undefined =>
    scores.get((id && pilotsById(flown).get(id)?.key) ?? '');
  sorties.forEach((report, i) => {
    const score = scoreOf(`A${i}`);
    if (!score || !report) return;
    const { timeAloft, peakG } = report;
    score.sorties++;
    score.timeAloft += timeAloft;
    score.peakG = Math.max(score.peakG, peakG);
  });
  for (const score of [...driven].flatMap(({ id }) => scoreOf(id) ?? [])) score.sorties++;
  for (const { victim, by, kind, teamKill, rejected } of losses) {
    const loser = scoreOf(victim);
    const killer = rejected || kind === 'collided' || by === victim ? undefined : scoreOf(by);
    if (loser) loser.losses++;
    if (!killer) continue;
    killer[teamKill ? 'teamKills' : kind === 'destroyed' ? 'groundKills' : 'kills']++;
    const known = killer.victims.find(({ key }) => key === loser?.key);
    if (known) known.count++;
    else if (loser) killer.victims.push({ key: loser.key, name: loser.name, count: 1 });
  }
  for (const onLoss of Map.groupBy(
    [...losses, ...uncounted].filter(({ ruling }) => ruling),
    ({ ruling }) => ruling?.id,
  ).values())
    for (const score of new Set(onLoss.flatMap(({ victim, by }) => [scoreOf(victim), scoreOf(by)])))
      if (score) score.rulings++;
  for (const { shooter, weapon, outcome } of shots) {
    const score = scoreOf(shooter);
    if (score) addShots(score, weapon, 1, outcome === 'miss' ? 0 : 1);
  }
  const pilots = [...scores.values()].sort((a, b) => a.iff - b.iff || b.kills - a.kills);
  for (const { victims } of pilots) victims.sort((a, b) => b.count - a.count);
  const teams = [...new Set(pilots.map(({ iff }) => iff))].map((iff) => ({
    iff,
    ...totalOf(pilots.filter((pilot) => pilot.iff === iff)),
  }));
  return { pilots, teams };
}
