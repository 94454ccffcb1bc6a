import type { Column } from '../columns';

/** Places in a row of an aircraft's `status`, in the order that the file lists them. */
export const AircraftStatus = {
  state: 0,
  sweep: 1,
  spoiler: 2,
  gear: 3,
  flap: 4,
  brake: 5,
  smoke: 6,
  vapour: 7,
  flags: 8,
  health: 9,
  throttle: 10,
  elevator: 11,
  aileron: 12,
  rudder: 13,
  trim: 14,
  nozzle: 15,
  reverser: 16,
  bombBay: 17,
} as const;

/** Places in a row of a ground object's `status`. State 0 is alive and 1 destroyed. */
export const GroundStatus = {
  state: 0,
  health: 1,
  steering: 2,
  leftDoor: 3,
  rightDoor: 4,
  rearDoor: 5,
  brake: 6,
  lights: 7,
} as const;

export const FlightState = {
  flying: 0,
  rolling: 1,
  stalled: 2,
  gone: 3,
  spinning: 4,
  falling: 5,
  stopped: 6,
  /** Rolled off the runway where the game forbids that. It stands there, and its flight is over. */
  overrun: 7,
} as const;

export const AircraftFlag = {
  afterburner: 1,
  offRunway: 8,
  beacon: 16,
  navigation: 32,
  strobe: 64,
  landingLight: 128,
} as const;

export const isFalling = (state: number): boolean => state === FlightState.spinning || state === FlightState.falling;

/** The game writes angles to four decimals of a radian, and half a turn of those fits in 16 bits. */
export const ANGLE_STEP = 1e-4;
const TURN = 2 * Math.PI;

export const angleSteps = (radians: number): number =>
  Math.floor((radians - TURN * Math.floor(radians / TURN + 0.5)) * 1e4 + 0.5);

/** One object's samples in time order, as typed columns. */
export interface Track {
  time: Float64Array;
  /** x and z are 64-bit, since 32 bits step by 16 mm at 200 km. */
  x: Float64Array;
  y: Float32Array;
  z: Float64Array;
  /** In steps of `ANGLE_STEP`. */
  heading: Int16Array;
  pitch: Int16Array;
  bank: Int16Array;
  /** Aircraft only. */
  g: Float32Array;
  /** `statusWidth` bytes a sample: see `AircraftStatus` and `GroundStatus`. */
  status: Uint8Array;
  statusWidth: number;
  /** Ground objects only. Nine angles a sample: the attitudes of the gun, the launcher and the cannon, in world axes. */
  aims: Float32Array;
  /** Heading, pitch and state for each of `turretCount` turrets, a sample. */
  turrets: Float32Array;
  turretCount: number;
}

export const statusOf = (track: Track, sample: number, field: number): number =>
  track.status[sample * track.statusWidth + field];

/** For the control surfaces and steering, which go below zero. */
export const signedStatusOf = (track: Track, sample: number, field: number): number =>
  (statusOf(track, sample, field) << 24) >> 24;

/** The samples before `end` at which a status field differs from the one before. */
export function changesIn({ status, statusWidth, time }: Track, field: number, end = time.length): number[] {
  const changes: number[] = [];
  for (let i = 1, at = field; i < end; i++, at += statusWidth)
    if (status[at] !== status[at + statusWidth]) changes.push(i);
  return changes;
}

/** The place of the last time that is not after `time`; −1 if all are. */
export function lastAtOrBefore(times: ArrayLike<number>, time: number): number {
  let low = 0;
  let high = times.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The bytes held by the typed columns among an object's fields. */
export const columnBytes = (columns: object): number =>
  Object.values(columns).reduce<number>((sum, column) => sum + (ArrayBuffer.isView(column) ? column.byteLength : 0), 0);

export const isOnWheels = (state: number): boolean =>
  state === FlightState.rolling || state === FlightState.stopped || state === FlightState.overrun;

export type ColumnName = Exclude<keyof Track, 'turretCount' | 'statusWidth'>;

/** Gives every track one shape, which keeps the code that reads them fast. The widest columns come first. */
export function mapColumns(track: Track, change: <T extends Column>(column: T, name: ColumnName) => T): Track {
  return {
    time: change(track.time, 'time'),
    x: change(track.x, 'x'),
    z: change(track.z, 'z'),
    y: change(track.y, 'y'),
    g: change(track.g, 'g'),
    aims: change(track.aims, 'aims'),
    turrets: change(track.turrets, 'turrets'),
    heading: change(track.heading, 'heading'),
    pitch: change(track.pitch, 'pitch'),
    bank: change(track.bank, 'bank'),
    status: change(track.status, 'status'),
    statusWidth: track.statusWidth,
    turretCount: track.turretCount,
  };
}

/** Below this length a loop copies faster than a call does. */
const SHORT_COLUMN = 32;

/**
 * A copy whose columns share one buffer, which is much quicker to allocate and to send than a dozen. `lengthOf` may cut
 * each column short.
 */
export function packedTrack(track: Track, lengthOf: (column: Column) => number = ({ length }) => length): Track {
  let bytes = 0;
  mapColumns(track, (column) => ((bytes += lengthOf(column) * column.BYTES_PER_ELEMENT), column));
  const buffer = new ArrayBuffer(bytes);
  let offset = 0;
  return mapColumns(track, <T extends Column>(column: T): T => {
    const Kind = column.constructor as new (buffer: ArrayBuffer, offset: number, length: number) => T;
    const length = lengthOf(column);
    const copy = new Kind(buffer, offset, length);
    if (length < SHORT_COLUMN) for (let i = 0; i < length; i++) copy[i] = column[i];
    else copy.set(column.subarray(0, length));
    offset += copy.byteLength;
    return copy;
  });
}

/** What to hand over with objects whose tracks are packed, so that another thread gets them without a copy. */
export const trackBuffers = (objects: { track: Track }[]): ArrayBuffer[] =>
  objects.map(({ track }) => track.time.buffer as ArrayBuffer).filter(({ byteLength }) => byteLength);
