import { byTime } from '../model/collections';
import { extentOf } from '../model/columns';
import { findObject, isBomb, type Explosion, type Replay, type ReplayObject } from '../model/replay/model';
import { Presence } from '../model/replay/presence';
import { weatherHistory } from '../model/replay/weather';
import { withStepLimit } from '../model/step-limit';
import { NO_GAME, type GameData } from '../model/world/game-data';
import { elevationAt, groundAt } from '../model/world/ground';
import type { MapData } from '../model/world/map';
import type { Damage, Debrief, Loss, Outcomes, Shot, SortieReport } from './debrief';
import { FateClassifier, withWeaponsInbound } from './fates';
import { formationsIn } from './formation/find';
import { gatePasses } from './gates';
import { closingSample } from './health-losses';
import { movementsOf } from './movements/movements';
import { timeAloft } from './movements/stretches';
import { Strips } from './movements/strips';
import { nonCombatantsIn } from './non-combatants';
import { dogfightsIn } from './story/dogfights';
import { matchedShots } from './weapons/matched-shots';
import { matchStrikes } from './weapons/matching';
import { weaponEnvironment } from './weapons/motion';
import { roundLives } from './weapons/rounds';
import { ShotWriter } from './weapons/shots';
import { WeaponSimulator } from './weapons/simulator';
import { strikesOf } from './weapons/strikes';

/** A weapon that ends this near the ground has struck it. */
const GROUND_CONTACT = 8;

function impactsOf(replay: Replay, shots: Shot[], map: MapData | null): Explosion[] {
  return shots.flatMap(({ launch, weapon, endTime, end: [x, y, z], flight }) => {
    const elevation = elevationAt(map?.ground, x, z);
    if (!flight || y > elevation + GROUND_CONTACT) return [];
    const endRadius = isBomb(weapon) ? replay.launches.power[launch] * 1.2 + 5 : 20;
    const water = map !== null && elevation === 0 && groundAt(map.ground, x, z).surface === 'water';
    return [
      {
        time: endTime,
        position: [x, elevation, z],
        duration: water ? 4 : 10,
        startRadius: 2,
        endRadius,
        cause: null,
        flash: true,
        water,
      },
    ];
  });
}

export function peakG(sortie: ReplayObject): number {
  const closing = closingSample(sortie);
  return Math.max(0, extentOf(sortie.track.g.subarray(0, closing < 0 ? undefined : closing))[1]);
}

function sortieLoss({ id }: ReplayObject, { fate, damage }: SortieReport): Loss[] {
  const { kind, time, by, weapon, teamKill, confirmedByVictim } = fate;
  if (kind === 'left' || kind === 'survived' || time === null) return [];
  const shot = (kind === 'shot-down' ? damage.find(({ fatal }) => fatal)?.shot : null) ?? null;
  return [{ time, victim: id, kind, by, weapon, teamKill, shot, confirmedByVictim }];
}

function groundLosses(replay: Replay, object: ReplayObject, damage: Damage[]): Loss[] {
  return damage
    .filter(({ fatal }) => fatal)
    .map(({ time, by, weapon, shot, collidedWith }) => ({
      time,
      victim: object.id,
      kind: 'destroyed' as const,
      by,
      weapon,
      shot,
      confirmedByVictim: true,
      teamKill: findObject(replay, by)?.iff === object.iff,
      ...(collidedWith && { collidedWith }),
    }));
}

/** An hour of sixteen pilots fighting takes 8. */
const STEPS_A_SAMPLE = 100;

function withinLimit<T>(replay: Replay, work: () => T): T {
  const samples = [...replay.aircraft, ...replay.ground].reduce((sum, object) => sum + object.samples, 0);
  return withStepLimit('job.analyse', samples * STEPS_A_SAMPLE, work);
}

/** Works out the debrief. The game, if installed, adds terrain, runways, decks and what each thing is. */
export const analyse = (replay: Replay, game = NO_GAME): Debrief =>
  withinLimit(replay, () => firstStage(replay, game).complete());

/** Only the first stage of `analyse`. */
export const outcomesOf = (replay: Replay, game: GameData): Outcomes =>
  withinLimit(replay, () => firstStage(replay, game).outcomes);

function firstStage(replay: Replay, game: GameData): { outcomes: Outcomes; complete(): Debrief } {
  const { map } = game;
  const weather = weatherHistory(replay);
  const range = weaponEnvironment(replay, { weather, map });
  const presence = new Presence(replay);
  const { gates, scenery, abandoned } = nonCombatantsIn(replay, game);
  const strikes = strikesOf(replay, presence).filter(
    ({ victim, fatal }) => !victim || !(gates.has(victim) || (fatal && abandoned.has(victim))),
  );
  const simulator = new WeaponSimulator(replay, range);
  const fitting = matchStrikes(replay, presence, strikes, simulator);
  for (const strike of strikes) if (strike.victim && scenery.has(strike.victim)) strike.healthLoss = null;
  const matched = matchedShots(replay, strikes);

  const classifier = new FateClassifier({ replay, presence, strikes, shots: matched, elevationAt: range.elevationAt });
  const sorties = replay.aircraft.map((sortie): SortieReport => {
    const damage = classifier.damageTo(sortie);
    return {
      fate: classifier.fateOf(sortie, damage),
      damage,
      timeAloft: timeAloft(sortie.track),
      peakG: peakG(sortie),
    };
  });
  const losses = [
    ...replay.aircraft.flatMap((sortie, i) => sortieLoss(sortie, sorties[i])),
    ...replay.ground.flatMap((object) => groundLosses(replay, object, classifier.damageTo(object))),
  ];
  const airspace = { weather, map, game, strips: new Strips(replay, game) };
  const movements = replay.aircraft.flatMap((sortie, i) => movementsOf(replay, airspace, sortie, sorties[i].fate));
  const outcomes = {
    shots: matched.map(({ shot }) => shot),
    flares: simulator.flares,
    sorties,
    losses: losses.sort(byTime),
    uncounted: [],
    movements: movements.sort(byTime),
    formations: formationsIn(replay),
  };

  function complete(): Debrief {
    const lives = roundLives(range, strikes);
    const writer = new ShotWriter(replay, presence, strikes, simulator, fitting, lives);
    const shots = matched.map((shot) => writer.shot(shot));
    const byTarget = Map.groupBy(shots, ({ target }) => target);
    return {
      ...outcomes,
      shots,
      sorties: sorties.map((report, i) => ({
        ...report,
        fate: withWeaponsInbound(report.fate, byTarget.get(replay.aircraft[i].id) ?? []),
      })),
      roundLives: lives,
      impacts: impactsOf(replay, shots, map),
      dogfights: dogfightsIn(replay),
      gates: gatePasses(replay, presence, [...gates]),
    };
  }
  return { outcomes, complete };
}
