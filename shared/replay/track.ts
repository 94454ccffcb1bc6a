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
  offRunway: 7,
} as const;

export const AircraftFlag = { afterburner: 1, beacon: 16, navigation: 32, strobe: 64, landingLight: 128 } as const;

export const isFalling = (state: number): boolean => state === FlightState.spinning || state === FlightState.falling;

/** One object's samples in time order, as typed columns. */
export interface Track {
  time: Float64Array;
  /** x and z are 64-bit, since 32 bits step by 16 mm at 200 km. */
  x: Float64Array;
  y: Float32Array;
  z: Float64Array;
  heading: Float32Array;
  pitch: Float32Array;
  bank: Float32Array;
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
  state === FlightState.rolling || state === FlightState.stopped || state === FlightState.offRunway;
