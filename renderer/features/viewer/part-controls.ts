import type { Transform } from '#shared/geometry/transform';
import type { ModelNode } from '#shared/model/mesh/model';
import { poseNodes } from '#shared/model/mesh/nodes';
import { AircraftFlag } from '#shared/model/replay/track';
import { aircraftState, type AircraftControls } from '#shared/model/world/animation';
import { defaultVehicleData } from '#shared/model/world/vehicle';

type Setting = Exclude<keyof AircraftControls, 'flags' | 'clock'> | 'afterburner' | 'lights';

export type PartSettings = Record<Setting, number>;

/** The DNM classes that each slider drives, and its range. */
const SLIDERS: Record<Setting, [classes: number[], least: number, most: number]> = {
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
  rotorAngle: [[3, 24], 0, 2 * Math.PI],
  wheelAngle: [[22], 0, 2 * Math.PI],
  afterburner: [[2], 0, 1],
  lights: [[30, 31, 32, 33, 34], 0, 1],
};

const LIGHTS = AircraftFlag.navigation | AircraftFlag.beacon | AircraftFlag.strobe | AircraftFlag.landingLight;

export const partsAtRest = (): PartSettings =>
  Object.fromEntries(Object.keys(SLIDERS).map((key) => [key, 0])) as PartSettings;

/** The sliders that move something in this model. Class 0 is also that of every fixed part, which has no second state. */
export const slidersFor = (nodes: ModelNode[]): { key: Setting; min: number; max: number }[] =>
  Object.entries(SLIDERS)
    .filter(([, [classes]]) =>
      nodes.some(({ kind, states }) => classes.includes(kind) && (kind > 0 || states.length > 1)),
    )
    .map(([key, [, min, max]]) => ({ key: key as Setting, min, max }));

export function posedBy(nodes: ModelNode[], settings: PartSettings): (Transform | null)[] {
  const flags = (settings.afterburner > 0.5 ? AircraftFlag.afterburner : 0) | (settings.lights > 0.5 ? LIGHTS : 0);
  const data = { ...defaultVehicleData(), vectorsThrust: true };
  return poseNodes(nodes, (node) => aircraftState(node, { ...settings, flags, clock: 0 }, data));
}
