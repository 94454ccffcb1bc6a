import type { Transform } from '../../geometry/transform';
import type { Vec3 } from '../../geometry/vec3';
import type { ObjectId } from '../../model/replay/model';

/** A runway, or the landing lane of a deck, as it is used one way. */
export interface Lane {
  /** Null for a runway. */
  ship: ObjectId | null;
  /** At the threshold or the ramp, facing along the centreline. On a deck it is in the ship's axes. */
  threshold: Transform;
  length: number;
  /** How far past the threshold the glide path meets the surface. */
  aim: number;
  /** In degrees. */
  glideSlope: number;
  /** Whether that is an ILS's own; otherwise it is the usual one. */
  hasIls: boolean;
}

/** A moment at which the wheels meet or leave a surface. SI, with angles in degrees. */
export interface SurfaceFigures {
  aircraft: ObjectId;
  time: number;
  position: Vec3;
  /** The ship, on a deck. */
  deck: ObjectId | null;
  /** The runway's or the deck's direction, true. */
  course: number;
  ias: number;
  /** Over the runway or the deck, as are the winds. */
  groundSpeed: number;
  headwind: number;
  /** Positive from the right. */
  crosswind: number;
  /** Positive to the right of the centreline; null where the game's files show none. */
  offset: number | null;
}

export interface TakeOff extends SurfaceFigures {
  /** A `lift-off` is the second half of a touch-and-go or a bolter. */
  kind: 'take-off' | 'catapult' | 'lift-off';
  groundRoll: number;
}

/** One touch of the wheels. */
export interface Contact {
  time: number;
  sinkRate: number;
  /** Along the centreline from the threshold, or from a deck's ramp. Null with no centreline. */
  pastThreshold: number | null;
  offset: number | null;
}

export type Fault =
  | 'crashed'
  | 'bolter'
  | 'firm'
  | 'hard'
  | 'bounced'
  | 'off the centreline'
  | 'off the runway'
  | 'left the runway'
  | 'long'
  | 'low over the threshold'
  | 'low at the ramp';

export type Unjudged = 'centreline' | 'touchdown point' | 'threshold height';

export interface Landing extends SurfaceFigures, Contact {
  kind: 'full-stop' | 'touch-and-go' | 'arrested' | 'bolter' | 'vertical' | 'crash';
  /** Of the hardest contact. The place is that of the first. */
  sinkRate: number;
  bounces: number;
  contacts: Contact[];
  /** It touched down off the runway, or rolled off it before it had slowed. */
  offRunway: boolean;
  /** Of the lowest wheel, as it crossed the threshold or the ramp. Null if it did not on this flight. */
  thresholdHeight: number | null;
  grade: 'A' | 'B' | 'C' | 'D' | 'F';
  /** What lowered the grade. */
  faults: Fault[];
  /** What the grade leaves out, for lack of the map or the ship's files. */
  unjudged: Unjudged[];
  /** As the lane has them, or else the usual ones. */
  glideSlope: number;
  hasIls: boolean;
  /** Null where the game's files show none. */
  lane: Lane | null;
  /** When it crossed the threshold or the ramp. Null as `thresholdHeight` is. */
  thresholdTime: number | null;
  /** When it had slowed to a taxi, or flew again. */
  end: number;
}

export interface GoAround {
  kind: 'go-around';
  aircraft: ObjectId;
  /** When the throttle began to open. */
  time: number;
  /** The least height of the wheels above the ground or the deck. */
  lowest: number;
  lane: Lane | null;
}

export type Movement = Landing | TakeOff | GoAround;

export const isLanding = (movement: Movement): movement is Landing => 'grade' in movement;

export const isTakeOff = (movement: Movement): movement is TakeOff => 'groundRoll' in movement;

/** The movements that get a row of their own. */
export const listed = (movements: Movement[]): Movement[] => movements.filter(({ kind }) => kind !== 'lift-off');
