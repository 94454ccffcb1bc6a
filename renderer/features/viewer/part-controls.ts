import type { Transform } from '#shared/geometry/transform';
import type { ModelNode } from '#shared/model/mesh/model';
import { poseNodes } from '#shared/model/mesh/nodes';
import type { ReplayObject } from '#shared/model/replay/model';
import { AircraftFlag } from '#shared/model/replay/track';
import { aircraftState, groundState, type AircraftControls, type GroundControl } from '#shared/model/world/animation';
import { defaultVehicleData } from '#shared/model/world/vehicle';

/** A DNM class means one thing on an aircraft and another on a ground object, and the file does not say which it is. */
export type Kind = ReplayObject['kind'];

type AircraftSetting = Exclude<keyof AircraftControls, 'flags' | 'clock'> | 'afterburner' | 'lights';
type Setting = AircraftSetting | GroundControl;
type Slider = [classes: number[], least: number, most: number];

export type PartSettings = Record<Setting, number>;

const TURN = 2 * Math.PI;

/** The DNM classes that each slider drives, and its range. */
const SLIDERS: { aircraft: Record<AircraftSetting, Slider>; ground: Record<GroundControl, Slider> } = {
  aircraft: {
    gear: [[0, 14, 15, 17, 22], 0, 1],
    flap: [[5], 0, 1],
    sweep: [[1], 0, 1],
    spoiler: [[4], 0, 1],
    elevator: [[6], -1, 1],
    aileron: [[7], -1, 1],
    rudder: [[8, 23], -1, 1],
    nozzle: [[10, 12, 13], 0, 1],
    reverser: [[11], 0, 1],
    bombBay: [[9], 0, 1],
    brake: [[16], 0, 1],
    throttle: [[18, 20], 0, 1],
    rotorAngle: [[3, 24], 0, TURN],
    wheelAngle: [[22], 0, TURN],
    afterburner: [[2], 0, 1],
    lights: [[30, 31, 32, 33, 34], 0, 1],
  },
  ground: {
    gunHeading: [[1], -Math.PI, Math.PI],
    gunPitch: [[2], 0, TURN / 4],
    missileHeading: [[3], -Math.PI, Math.PI],
    missilePitch: [[4], 0, TURN / 4],
    cannonHeading: [[5], -Math.PI, Math.PI],
    cannonPitch: [[6], 0, TURN / 4],
    clock: [[10, 11], 0, 2.5],
    brake: [[16], 0, 1],
    wheelAngle: [[22], 0, TURN],
    steering: [[23], -1, 1],
    lights: [[33], 0, 1],
    leftDoor: [[40, 43], 0, 1],
    rightDoor: [[41], 0, 1],
    rearDoor: [[42], 0, 1],
  },
};

const LIGHTS = AircraftFlag.navigation | AircraftFlag.beacon | AircraftFlag.strobe | AircraftFlag.landingLight;

export const partsAtRest = (): PartSettings =>
  Object.fromEntries(Object.keys({ ...SLIDERS.aircraft, ...SLIDERS.ground }).map((key) => [key, 0])) as PartSettings;

/** Class 0 is also that of every fixed part, whose states are all alike. */
const drives = ([classes]: Slider, { kind, states }: ModelNode): boolean =>
  classes.includes(kind) && (kind > 0 || states.some((state) => JSON.stringify(state) !== JSON.stringify(states[0])));

const slidersOf = (kind: Kind): [Setting, Slider][] => Object.entries(SLIDERS[kind]) as [Setting, Slider][];

/** The sliders that move something in this model. */
export const slidersFor = (nodes: ModelNode[], kind: Kind): { key: Setting; min: number; max: number }[] =>
  slidersOf(kind)
    .filter(([, slider]) => nodes.some((node) => drives(slider, node)))
    .map(([key, [, min, max]]) => ({ key, min, max }));

/** What a part's class makes it: the name of the slider that moves it, or what it is without one. */
export const roleOf = (node: ModelNode, kind: Kind): Setting | 'turret' | 'fixed' =>
  slidersOf(kind).findLast(([, slider]) => drives(slider, node))?.[0] ?? (node.kind === 21 ? 'turret' : 'fixed');

export function posedBy(nodes: ModelNode[], kind: Kind, settings: PartSettings): (Transform | null)[] {
  if (kind === 'ground') return poseNodes(nodes, (node) => groundState(node, (control) => settings[control]));
  const flags = (settings.afterburner > 0.5 ? AircraftFlag.afterburner : 0) | (settings.lights > 0.5 ? LIGHTS : 0);
  const data = defaultVehicleData();
  return poseNodes(nodes, (node) => aircraftState(node, { ...settings, flags, clock: 0 }, data));
}
