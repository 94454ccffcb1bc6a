import { length } from '../../geometry/vec3';
import { bearingOf, pitchOf } from '../../geometry/attitude';
import { DEGREE, modulo } from '../../geometry/scalar';
import { normalize, subtract, vec3At, type Vec3 } from '../../geometry/vec3';
import { findObject, isMissile, type ObjectId, type ReplayObject, type Weapon } from '../../model/replay/model';
import { positionAt, trackPose } from '../../model/replay/pose';
import { lastAtOrBefore } from '../../model/replay/track';
import type { Damage, Loss, Shot } from '../debrief';
import { airDataAt } from '../flight-data';
import { pairDataAt } from '../pair';
import { bestSave, type FlareSave, type FlareStudy } from './flare-saves';
import { typeDataOf } from '../../model/world/game-data';
import { weaponsLeft } from '../weapons-left';
import { isAirToAirMissile } from './intercept';
import { flareStudy, shotReport, type CoachInputs } from './shot-report';

/** Where an attacker was, as its victim would call it. */
export interface ClockPosition {
  range: number;
  /** 1 to 12, from the nose, in the level plane. */
  clock: number;
  height: 'high' | 'level' | 'low';
}

export interface MissileDeath extends ClockPosition {
  kind: 'missile';
  launch: number;
  launchTime: number;
  /** From the launch to the hit. */
  warning: number;
  /** Release times, in seconds from the launch. */
  flaresDropped: number[];
  flaresLeft: number | null;
  /** Seconds from the launch to a hard turn; 0 if it was in one already, and null if it never began one. */
  breakAfter: number | null;
  peakG: number;
  iasAtLaunch: number;
  iasAtHit: number;
  /** Those whose own missiles were on their way too. */
  otherThreats: ObjectId[];
  turnAwayRange: number | null;
  /** Null if the missile could not be flown again to its hit. */
  flareSaves: FlareSave[] | null;
}

export interface GunDeath extends ClockPosition {
  kind: 'guns';
  /** Since when the attacker was behind, without a break until the kill; null if it was not. */
  behindSince: number | null;
  /** The victim's specific energy less the attacker's: from then, or from 10 s before the kill, and at the kill. */
  energy: { from: number; start: number; end: number };
}

export type Finding =
  | 'flareWouldSave'
  | 'flareMistimed'
  | 'flareIfLockLost'
  | 'outOfFlares'
  | 'turnAway'
  | 'noFlareSaves'
  | 'missileUnexplained'
  | 'heldBehind'
  | 'snapshot'
  | 'groundFire';

/** Why an aircraft was shot down, from its own side. */
export interface DeathReport {
  victim: ObjectId;
  by: ObjectId;
  time: number;
  weapon: Weapon;
  facts: MissileDeath | GunDeath;
  finding: Finding;
  /** What a flare at the best time would have done. */
  example: FlareStudy['example'];
}

/** More than any aircraft pulls by accident. */
const BREAK_G = 3;
/** The rear quarter, within a gun's reach. An attacker may slip out of it for so many seconds and still be behind. */
const BEHIND = { aspect: 60, range: 3000, slip: 2 };
const LOOK_STEP = 0.25;
const LONGEST_CHASE = 600;
const ENERGY_SECONDS = 10;
const LEVEL_DEGREES = 10;

function clockPosition({ track }: ReplayObject, attacker: Vec3, time: number): ClockPosition {
  const { position, forward } = trackPose(track, time);
  const sight = subtract(attacker, position);
  const elevation = pitchOf(normalize(sight)) / DEGREE;
  return {
    range: length(sight),
    clock: modulo(Math.round((bearingOf(sight) - bearingOf(forward)) / 30), 12) || 12,
    height: elevation > LEVEL_DEGREES ? 'high' : elevation < -LEVEL_DEGREES ? 'low' : 'level',
  };
}

function missileFacts(inputs: CoachInputs, victim: ReplayObject, shot: Shot, study: FlareStudy | null): MissileDeath {
  const { replay, debrief, game, environment } = inputs;
  const { launch, time, endTime } = shot;
  const { track } = victim;
  const first = Math.max(0, lastAtOrBefore(track.time, time));
  // The last moment before the hit, since a wreck's figures are not the pilot's.
  const last = Math.max(time, endTime - 0.3);
  const loads = [...track.g.subarray(first, lastAtOrBefore(track.time, last) + 1)];
  const breakSample = loads.findIndex((g) => Math.abs(g) >= BREAK_G);
  const threats = debrief.shots.filter(
    (other) =>
      other !== shot &&
      other.target === victim.id &&
      isMissile(other.weapon) &&
      other.time < endTime &&
      other.endTime > time,
  );
  return {
    kind: 'missile',
    launch,
    launchTime: time,
    ...clockPosition(victim, vec3At(replay.launches.position, launch * 3), time),
    warning: endTime - time,
    flaresDropped: debrief.flares
      .filter(({ shooter, start }) => shooter === victim.id && start >= time - 1 && start <= endTime)
      .map(({ start }) => start - time),
    flaresLeft: weaponsLeft(replay, victim, typeDataOf(game, victim)?.data, endTime).FLR,
    breakAfter: breakSample < 0 ? null : Math.max(0, track.time[first + breakSample] - time),
    peakG: loads.reduce((peak, g) => Math.max(peak, g), 0),
    iasAtLaunch: airDataAt(victim, environment, time).ias,
    iasAtHit: airDataAt(victim, environment, last).ias,
    otherThreats: threats.flatMap(({ shooter }) => shooter ?? []),
    turnAwayRange: shot.target === victim.id ? (shotReport(inputs, shot, 'turn-away')?.turnAwayRange ?? null) : null,
    flareSaves: study?.saves ?? null,
  };
}

function missileFinding({ flareSaves, flaresDropped, flaresLeft, range, turnAwayRange }: MissileDeath): Finding {
  const best = flareSaves && bestSave(flareSaves);
  const hadNone = flaresLeft === 0 && !flaresDropped.length;
  if (best?.certain && !hadNone) return flaresDropped.length ? 'flareMistimed' : 'flareWouldSave';
  if (turnAwayRange !== null && range > turnAwayRange) return 'turnAway';
  if (hadNone && turnAwayRange !== null) return 'outOfFlares';
  if (best && !hadNone) return 'flareIfLockLost';
  return flareSaves?.length === 0 && turnAwayRange !== null ? 'noFlareSaves' : 'missileUnexplained';
}

function gunFacts({ environment }: CoachInputs, victim: ReplayObject, attacker: ReplayObject, time: number): GunDeath {
  const last = time - 0.3;
  const earliest = Math.max(victim.track.time[0], attacker.track.time[0], last - LONGEST_CHASE);
  let behindSince: number | null = null;
  for (
    let at = last;
    attacker.kind === 'aircraft' && at >= earliest && (behindSince ?? last) - at <= BEHIND.slip;
    at -= LOOK_STEP
  ) {
    const { aspect, range } = pairDataAt(attacker, victim, environment, at);
    if (aspect < BEHIND.aspect && range < BEHIND.range) behindSince = at;
  }
  const from = Math.max(earliest, Math.min(behindSince ?? Infinity, last - ENERGY_SECONDS));
  const advantage = (at: number): number => pairDataAt(victim, attacker, environment, at).energyAdvantage;
  return {
    kind: 'guns',
    ...clockPosition(victim, positionAt(attacker.track, last), last),
    behindSince,
    energy: { from, start: advantage(from), end: advantage(last) },
  };
}

/** Null unless an aircraft was shot down with a gun or an air-to-air missile, by someone whom the file shows. */
export function deathReport(inputs: CoachInputs, loss: Loss): DeathReport | null {
  const { time, weapon } = loss;
  const victim = findObject(inputs.replay, loss.victim);
  const attacker = findObject(inputs.replay, loss.by);
  if (loss.kind !== 'shot-down' || !weapon || !victim?.track.time.length || !attacker?.track.time.length) return null;
  const common = { victim: victim.id, by: attacker.id, time, weapon };
  if (weapon === 'GUN') {
    const facts = gunFacts(inputs, victim, attacker, time);
    const finding = attacker.kind === 'ground' ? 'groundFire' : facts.behindSince === null ? 'snapshot' : 'heldBehind';
    return { ...common, facts, finding, example: null };
  }
  const shot = inputs.debrief.shots.find(({ launch }) => launch === loss.shot);
  if (!shot || !isAirToAirMissile(weapon)) return null;
  const study = shot.target === victim.id ? flareStudy(inputs, shot) : null;
  const facts = missileFacts(inputs, victim, shot, study);
  return { ...common, facts, finding: missileFinding(facts), example: study?.example ?? null };
}

export interface Burst extends Damage {
  hits: number;
}

/** A damage log with each shot's hits as one row. Hits that the victim's own game did not count are left out. */
export const damageByShot = (damage: Damage[]): Burst[] =>
  [...Map.groupBy(damage, (hit) => hit.shot ?? hit).values()]
    .map((hits) => ({
      ...hits[0],
      amount: hits.reduce((sum, { amount }) => sum + amount, 0),
      fatal: hits.some(({ fatal }) => fatal),
      hits: hits.filter(({ amount, fatal }) => amount || fatal).length,
    }))
    .filter(({ hits }) => hits);
