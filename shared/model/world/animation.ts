import { memoize } from '../collections';
import { aimAlong, attitudeOf, axesOf, toLocal, type Axes } from '../../geometry/attitude';
import { clamp, mix, modulo } from '../../geometry/scalar';
import { addScaled, cross, dot, normalize, scale, vec3At, type Vec3 } from '../../geometry/vec3';
import type { ModelNode, NodeState } from '../mesh/model';
import { mixStates, pickState, restState, signedState } from '../mesh/nodes';
import type { ReplayObject } from '../replay/model';
import { between, valueAt, type Between } from '../replay/pose';
import {
  AircraftFlag,
  AircraftStatus,
  GroundStatus,
  isOnWheels,
  signedStatusOf,
  statusOf,
  type Track,
} from '../replay/track';
import type { VehicleData } from './vehicle';

export type Drive = (node: ModelNode) => NodeState;

/** What moves an aircraft's parts: 0 to 1, or −1 to 1 for the control surfaces; angles in radians. */
export interface AircraftControls {
  gear: number;
  flap: number;
  sweep: number;
  spoiler: number;
  brake: number;
  throttle: number;
  elevator: number;
  aileron: number;
  rudder: number;
  nozzle: number;
  reverser: number;
  bombBay: number;
  flags: number;
  rotorAngle: number;
  wheelAngle: number;
  /** Seconds since the sortie began; times the beacon and the strobe. */
  clock: number;
}

const WHEEL_RADIUS = 0.3;
/** The game adds π/50 to the rotor on each frame; this is that at 60 frames a second. */
const ROTOR_IDLE = (60 * Math.PI) / 50;

const shown = (node: ModelNode, visible: boolean): NodeState => ({ ...restState(node), visible });

/** Replaces the heading, the pitch or both. */
function turned(state: NodeState, heading: number | null, pitch: number | null = null): NodeState {
  return { ...state, attitude: [heading ?? state.attitude[0], pitch ?? state.attitude[1], state.attitude[2]] };
}

function spun(node: ModelNode, angle: number): NodeState {
  const axis = normalize(node.spinAxis);
  const sin = Math.sin(-angle);
  const cos = Math.cos(-angle);
  const turn = (v: Vec3): Vec3 =>
    addScaled(addScaled(scale(v, cos), cross(axis, v), sin), axis, dot(axis, v) * (1 - cos));
  return {
    ...restState(node),
    attitude: attitudeOf({ right: turn([1, 0, 0]), up: turn([0, 1, 0]), forward: turn([0, 0, 1]) }),
  };
}

/** The game's rule for each DNM class of an aircraft. */
// prettier-ignore
export function aircraftState(node: ModelNode, controls: AircraftControls, data: VehicleData): NodeState {
  const { gear, flags, clock } = controls;
  switch (node.kind) {
    case 0: return gear < 0.8 ? mixStates(node, Math.max(0, (gear - 0.2) / 0.6)) : pickState(node, 1);
    case 1: return mixStates(node, controls.sweep);
    case 2: return pickState(node, flags & AircraftFlag.afterburner && data.hasAfterburner ? 1 : 0);
    case 3: return turned(restState(node), controls.rotorAngle);
    case 4: return mixStates(node, controls.spoiler);
    case 5: return mixStates(node, controls.flap);
    case 6: return signedState(node, controls.elevator);
    case 7: return signedState(node, controls.aileron);
    case 8: case 23: return signedState(node, controls.rudder);
    case 9: return mixStates(node, controls.bombBay);
    case 10: return data.vectorsThrust ? mixStates(node, controls.nozzle) : restState(node);
    case 11: return mixStates(node, controls.reverser);
    case 12: return mixStates(node, controls.nozzle);
    case 13: return mixStates(node, Math.min(1, 2.5 * controls.nozzle));
    case 14: return gear >= 0.2 && gear < 0.8 ? pickState(node, 1) : mixStates(node, Math.min(gear, 1 - gear) / 0.2);
    case 15: return mixStates(node, Math.min(1, gear / 0.6));
    case 16: return mixStates(node, controls.brake);
    case 17: return gear < 0.2 ? mixStates(node, gear / 0.2) : pickState(node, 1);
    case 18: return shown(node, controls.throttle <= 0.6);
    case 20: return shown(node, controls.throttle > 0.3);
    case 22: return turned(pickState(node, gear < 0.2 ? 0 : 1), null, controls.wheelAngle);
    case 24: return spun(node, controls.rotorAngle);
    case 30: return shown(node, (flags & AircraftFlag.navigation) > 0);
    case 31: return shown(node, (flags & AircraftFlag.beacon) > 0 && modulo(clock, 1.6) < 0.8);
    case 32: return shown(node, (flags & AircraftFlag.strobe) > 0 && modulo(clock, 1) < 0.1);
    case 33: return shown(node, (flags & AircraftFlag.landingLight) > 0);
    case 34: return shown(node, (flags & AircraftFlag.landingLight) > 0 && gear > 0.2);
    default: return restState(node);
  }
}

/** A status field between two samples, as a share of `full`. */
const level = (
  track: Track,
  { before, after, fraction }: Between,
  field: number,
  full: number,
  read = statusOf,
): number => mix(read(track, before, field), read(track, after, field), fraction) / full;

/** The rotor and wheel angles at each sample. They are not recorded, so they are summed along the track. */
const spinsOf = memoize((track: Track): Record<'rotor' | 'wheel', Float64Array> => {
  const isAircraft = track.g.length > 0;
  const { time, x, z } = track;
  const rotor = new Float64Array(time.length);
  const wheel = new Float64Array(time.length);
  for (let i = 1; i < time.length; i++) {
    const throttle = isAircraft ? statusOf(track, i, AircraftStatus.throttle) / 99 : 0;
    const rolled = !isAircraft || isOnWheels(statusOf(track, i, 0)) ? Math.hypot(x[i] - x[i - 1], z[i] - z[i - 1]) : 0;
    rotor[i] = rotor[i - 1] + (2 * Math.PI * (throttle + 0.1) + ROTOR_IDLE) * (time[i] - time[i - 1]);
    wheel[i] = wheel[i - 1] - rolled / WHEEL_RADIUS;
  }
  return { rotor, wheel };
});

/** The track must not be empty. */
function controlsAt(track: Track, time: number): AircraftControls {
  const at = between(track, time);
  const byte = (name: keyof typeof AircraftStatus): number => level(track, at, AircraftStatus[name], 255);
  const share = (name: keyof typeof AircraftStatus): number =>
    level(track, at, AircraftStatus[name], 99, signedStatusOf);
  const { rotor, wheel } = spinsOf(track);
  return {
    gear: byte('gear'),
    flap: byte('flap'),
    sweep: byte('sweep'),
    spoiler: byte('spoiler'),
    brake: byte('brake'),
    throttle: share('throttle'),
    elevator: clamp(share('elevator') + share('trim'), -1, 1),
    aileron: share('aileron'),
    rudder: share('rudder'),
    nozzle: share('nozzle'),
    reverser: share('reverser'),
    bombBay: share('bombBay'),
    flags: statusOf(track, at.before, AircraftStatus.flags),
    rotorAngle: valueAt(rotor, at),
    wheelAngle: valueAt(wheel, at),
    clock: time - track.time[0],
  };
}

/** What moves a ground object's parts: 0 to 1, or −1 to 1 for the steering; angles in radians, in its own axes. */
export type GroundControl =
  | `${'gun' | 'missile' | 'cannon'}${'Heading' | 'Pitch'}`
  | `${'left' | 'right' | 'rear'}Door`
  | 'clock'
  | 'brake'
  | 'wheelAngle'
  | 'steering'
  | 'lights';

/** By DNM class, from 1. */
const AIMS = ['gunHeading', 'gunPitch', 'missileHeading', 'missilePitch', 'cannonHeading', 'cannonPitch'] as const;

/** The game's rule for each DNM class of a ground object. */
// prettier-ignore
export function groundState(node: ModelNode, value: (control: GroundControl) => number): NodeState {
  switch (node.kind) {
    case 1: case 3: case 5: return turned(restState(node), value(AIMS[node.kind - 1]));
    case 2: case 4: case 6: return turned(restState(node), null, value(AIMS[node.kind - 1]));
    case 10: return turned(restState(node), 0.8 * Math.PI * value('clock'));
    case 11: return turned(restState(node), 1.2 * Math.PI * value('clock'));
    case 16: return mixStates(node, value('brake'));
    case 22: return turned(restState(node), null, value('wheelAngle'));
    case 23: return signedState(node, value('steering'));
    case 33: return pickState(node, Math.round(value('lights')));
    case 40: return mixStates(node, value('leftDoor'));
    case 41: return mixStates(node, value('rightDoor'));
    case 42: return mixStates(node, value('rearDoor'));
    case 43: return pickState(node, Math.max(value('leftDoor'), value('rightDoor'), value('rearDoor')) >= 0.01 ? 1 : 0);
    default: return restState(node);
  }
}

function groundDrive(track: Track, body: Axes, time: number): Drive {
  const at = track.time.length ? between(track, time) : null;
  function value(control: GroundControl): number {
    if (control === 'clock') return time;
    if (!at) return 0;
    if (control === 'wheelAngle') return valueAt(spinsOf(track).wheel, at);
    if (control === 'steering') return level(track, at, GroundStatus.steering, 128, signedStatusOf);
    if (control === 'lights') return statusOf(track, at.before, GroundStatus.lights) & 1;
    const aim = AIMS.findIndex((name) => name === control);
    if (aim < 0) return level(track, at, GroundStatus[control as keyof typeof GroundStatus], 255);
    // Aims are recorded in world axes.
    const [from, to] = [at.before, at.after].map(
      (sample) => axesOf(vec3At(track.aims, sample * 9 + (aim >> 1) * 3)).forward,
    );
    return aimAlong(toLocal(body, addScaled(scale(from, 1 - at.fraction), to, at.fraction)))[aim % 2];
  }
  return (node) => groundState(node, value);
}

/** Turrets are found by name, whatever their class, and only if the recording has as many as the data file. */
function withTurrets(drive: Drive, track: Track, data: VehicleData, time: number): Drive {
  if (!track.turretCount || track.turretCount !== data.turretCount) return drive;
  const row = between(track, time).before * track.turretCount;
  return (node) => {
    const mount = data.turretNodes.find(({ name }) => name === node.name.toUpperCase());
    if (!mount) return drive(node);
    const [heading, pitch] = vec3At(track.turrets, (row + mount.turret) * 3);
    return turned(drive(node), mount.turns === 'pitch' ? 0 : heading, mount.turns === 'heading' ? 0 : pitch);
  };
}

/** An aircraft that a mission only places stands with its gear down, unless it starts in the air. */
const unflownControls = ({ startPosition }: ReplayObject): AircraftControls => ({
  flap: 0,
  sweep: 0,
  spoiler: 0,
  brake: 0,
  throttle: 0,
  elevator: 0,
  aileron: 0,
  rudder: 0,
  nozzle: 0,
  reverser: 0,
  bombBay: 0,
  flags: 0,
  rotorAngle: 0,
  wheelAngle: 0,
  clock: 0,
  gear: startPosition && startPosition[1] > 150 ? 0 : 1,
});

/** How an object's parts stand at a time. */
export function driveOf(object: ReplayObject, data: VehicleData, body: Axes, time: number): Drive {
  const { track } = object;
  if (object.kind === 'ground') return withTurrets(groundDrive(track, body, time), track, data, time);
  const controls = track.time.length ? controlsAt(track, time) : unflownControls(object);
  return withTurrets((node) => aircraftState(node, controls, data), track, data, time);
}
