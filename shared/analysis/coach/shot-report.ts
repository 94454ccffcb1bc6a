import type { Lock } from './lock';
import { length } from '../../geometry/vec3';
import { angleBetween, subtract, vec3At } from '../../geometry/vec3';
import { leastBy } from '../../model/collections';
import { findObject, type ObjectId, type Replay, type ReplayObject } from '../../model/replay/model';
import { isPresent, positionAt, trackPose } from '../../model/replay/pose';
import { weatherHistory } from '../../model/replay/weather';
import { typeDataOf, type GameData } from '../../model/world/game-data';
import type { Debrief, Outcomes, Shot, ShotOutcome } from '../debrief';
import { aimOf } from '../weapons/aim';
import { weaponEnvironment, type WeaponEnvironment } from '../weapons/motion';
import { FLARE_AFTERLIFE } from '../weapons/seeker';
import { lockedTarget } from '../weapons/simulator';
import { studyFlares, type FlareStudy } from './flare-saves';
import { weaponsLeft } from '../weapons-left';
import { isAirToAirMissile } from './intercept';
import { lockOn } from './lock';
import { reachOf, type OneRange, type Reach } from './reach';

/** What coaching works from. */
export interface CoachInputs<Analysis extends Outcomes = Debrief> {
  replay: Replay;
  debrief: Analysis;
  game: GameData;
  environment: WeaponEnvironment;
}

export const coachInputs = <Analysis extends Outcomes>(
  replay: Replay,
  debrief: Analysis,
  game: GameData,
): CoachInputs<Analysis> => ({
  replay,
  debrief,
  game,
  environment: weaponEnvironment(replay, { weather: weatherHistory(replay), map: game.map }),
});

/** An air-to-air missile, flown again. */
export interface ShotReport extends Reach {
  launch: number;
  /** What it was locked on; or with no lock, the enemy nearest the nose. */
  target: ObjectId;
  range: number;
  offBoresight: number;
  /** Null for a launcher on the ground. */
  lock: Lock | null;
}

function nearestToNose({ aircraft }: Replay, shooter: ReplayObject, time: number): ReplayObject | undefined {
  const { position, forward } = trackPose(shooter.track, time);
  return leastBy(
    aircraft.filter((other) => other.iff !== shooter.iff && other.track.time.length && isPresent(other, time)),
    ({ track }) => angleBetween(forward, subtract(positionAt(track, time), position)),
  );
}

/** Null for any other weapon, and with no aircraft to aim at. */
export function shotReport(
  { replay, game, environment }: CoachInputs<Outcomes>,
  shot: ShotOutcome,
  wanted?: OneRange,
): ShotReport | null {
  const { launch, time, weapon } = shot;
  const shooter = findObject(replay, shot.shooter);
  if (!isAirToAirMissile(weapon) || !shooter?.track.time.length) return null;
  const target = lockedTarget(replay, launch) ?? nearestToNose(replay, shooter, time);
  if (target?.kind !== 'aircraft') return null;
  const pose = trackPose(shooter.track, time);
  const place = positionAt(target.track, time);
  const sight = subtract(place, vec3At(replay.launches.position, launch * 3));
  const crossSection = typeDataOf(game, target)?.data.radarCrossSection ?? 1;
  return {
    launch,
    target: target.id,
    range: length(sight),
    offBoresight: angleBetween(pose.forward, sight),
    lock: shooter.kind === 'aircraft' ? lockOn(pose, place, weapon, crossSection) : null,
    ...reachOf(environment, launch, aimOf(replay, environment.weather, launch), target, wanted),
  };
}

/** Null unless it is a missile that hit the aircraft that it was locked on. */
export function flareStudy({ replay, debrief, game, environment }: CoachInputs, shot: Shot): FlareStudy | null {
  const target = findObject(replay, shot.target);
  if (!isAirToAirMissile(shot.weapon) || target?.kind !== 'aircraft' || !shot.victims.includes(target.id)) return null;
  const dispensers = typeDataOf(game, target)?.data.flareDispensers ?? [];
  const left = weaponsLeft(replay, target, typeDataOf(game, target)?.data, shot.time).FLR ?? 0;
  return studyFlares(environment, {
    shot,
    attitude: aimOf(replay, environment.weather, shot.launch),
    target,
    dispenser: dispensers[left % dispensers.length] ?? { position: [0, 0, 0], velocity: [0, 0, 0] },
    flares: debrief.flares.filter(({ start, end }) => end + FLARE_AFTERLIFE > shot.time && start < shot.endTime + 30),
  });
}
