import type { Vec3 } from '../geometry/vec3';
import type { Explosion, ObjectId, Replay, Weapon } from '../model/replay/model';
import type { Formation } from './formation/find';
import type { Movement } from './movements/types';
import type { Dogfight } from './story/dogfights';
import type { Flight } from './weapons/flight';

/** What happened, which is all that scores and the logbook need. SI, with angles in degrees. docs/analysis.md gives the rules. */
export interface Outcomes {
  /** In time order. */
  shots: ShotOutcome[];
  flares: Flare[];
  /** By aircraft. */
  sorties: SortieReport[];
  /** Every aircraft lost and every ground object destroyed, in time order. */
  losses: Loss[];
  /** What is not counted: kills that a file claims but the victim's track denies, and losses that the user has voided. */
  uncounted: Loss[];
  /** In time order. */
  movements: Movement[];
  formations: Formation[];
}

/** The outcomes, and how they came about. Its fates also tell of the weapons that were on their way to a pilot who left. */
export interface Debrief extends Outcomes {
  shots: Shot[];
  /** By launch: the seconds that a gun round flies before it ends. */
  roundLives: Float32Array;
  /** Weapons striking the ground, which the file does not record. */
  impacts: Explosion[];
  /** In time order. */
  gates: GatePass[];
  dogfights: Dogfight[];
}

/** An aircraft passing a checkpoint of a race. */
export interface GatePass {
  time: number;
  gate: ObjectId;
  aircraft: ObjectId;
  /** How many this aircraft has passed, with this one. */
  number: number;
  /** Seconds since its last; null at its first. */
  split: number | null;
}

export interface Flare extends Flight {
  shooter: ObjectId | null;
}

export type MissReason =
  | 'flare'
  | 'fuse'
  | 'outrun'
  | 'out-turned'
  | 'ground'
  | 'target already dead'
  | 'target left'
  | 'no lock'
  | 'aim'
  | 'recording ends';

/** A missile, bomb or rocket, or a burst of gun rounds. */
export interface ShotOutcome {
  /** Its place in the launch list; a burst's first round's. */
  launch: number;
  time: number;
  shooter: ObjectId | null;
  weapon: Weapon;
  rounds: number;
  outcome: 'kill' | 'hit' | 'miss';
  /** What it harmed most. */
  victim: ObjectId | null;
  /** All that it harmed. */
  victims: ObjectId[];
  /** For a burst, the rounds that did harm; otherwise the objects harmed. */
  hits: number;
  /** One that takes its kill away. */
  ruling?: Ruling;
}

/** With how it flew, and why it missed. */
export interface Shot extends ShotOutcome {
  /** What it was locked on. For guns, bombs and rockets, what it came nearest. */
  target: ObjectId | null;
  endTime: number;
  /** For a burst, that of the round that did most, or else of the last. */
  timeOfFlight: number;
  end: Vec3;
  /** At launch; null without a target. */
  geometry: { range: number; aspect: number; closure: number; targetAltitude: number } | null;
  altitude: number;
  /** Null for a hit, and without a target. */
  missDistance: number | null;
  /** The least and the most that it can be, where that depends on a lock that the file does not record. Else null. */
  missDistanceRange: [number, number] | null;
  reason: MissReason | null;
  /** Null for guns. */
  flight: Flight | null;
}

export interface Damage {
  time: number;
  /** Health points lost. */
  amount: number;
  fatal: boolean;
  by: ObjectId | null;
  weapon: Weapon | null;
  /** The `launch` of the shot that did it. */
  shot: number | null;
  collidedWith: ObjectId | null;
}

/** One fact on which a fate rests. Which values it has depends on the code. */
export interface Evidence {
  code:
    | 'stillFlying'
    | 'alreadyFalling'
    | 'fell'
    | 'vanished'
    | 'destroyed'
    | 'overran'
    | 'touched'
    | 'near'
    | 'serverMessage'
    | 'credited'
    | 'uncredited'
    | 'burstArrived'
    | 'weaponArrived'
    | 'struckWater'
    | 'struckGround'
    | 'destroyedOnGround'
    | 'noCause'
    | 'vanishedUnharmed'
    | 'samplesStop'
    | 'weaponInbound'
    | 'recentHit'
    | 'victimReportedFall'
    | 'victimSilent';
  time?: number;
  /** The other party. */
  object?: ObjectId | null;
  weapon?: Weapon | null;
  firedAt?: number;
  secondsBefore?: number;
  range?: number;
  /** A server's message. */
  text?: string;
}

export interface Fate {
  kind: 'shot-down' | 'crashed' | 'collided' | 'left' | 'survived';
  /** Null for a survivor, and for one lost before the recording starts. */
  time: number | null;
  by: ObjectId | null;
  weapon: Weapon | null;
  teamKill: boolean;
  /** Left with a missile on the way, or just after being hit. */
  underFire: boolean;
  /** False for a loss that only other games report, and that may have been the pilot leaving. */
  confirmedByVictim: boolean;
  evidence: Evidence[];
  ruling?: Ruling;
}

/** What the user has decided of a loss, or of a claim that there was one. */
export interface Ruling {
  /** Of its entry in the notes. */
  id: string;
  /** `credit` counts it as the kill of `by`. `void-kill` counts it as nobody's kill, and `void-loss` not at all. */
  decision: 'credit' | 'void-kill' | 'void-loss';
  reason: string;
}

export interface SortieReport {
  fate: Fate;
  damage: Damage[];
  timeAloft: number;
  peakG: number;
}

export interface Loss {
  time: number;
  victim: ObjectId;
  kind: 'shot-down' | 'crashed' | 'collided' | 'destroyed';
  by: ObjectId | null;
  weapon: Weapon | null;
  teamKill: boolean;
  shot: number | null;
  /** The aircraft that flew into a ground object. */
  collidedWith?: ObjectId;
  confirmedByVictim: boolean;
  /** By the user: it stays a loss, but is nobody's kill. */
  rejected?: boolean;
  ruling?: Ruling;
}

/** Whether the lead has yet to settle it: the victim's track denies it, or the victim's own word is lacking. */
export const isDisputed = ({ confirmedByVictim, ruling }: Loss): boolean => !confirmedByVictim && !ruling;

/** Where a fate lies in a list by time, even one that has no time. */
export const fateTime = ({ start, end }: Replay, { time, kind }: Fate): number =>
  time ?? (kind === 'survived' ? end : start);
