import type { Transform } from '#shared/geometry/transform';
import type { ModelNode } from '#shared/mesh/model';
import { poseNodes } from '#shared/mesh/nodes';
import { AircraftFlag } from '#shared/replay/track';
import { aircraftState, type AircraftControls } from '#shared/world/animation';
import { defaultVehicleData } from '#shared/world/vehicle';

type Setting = Exclude<keyof AircraftControls, 'flags' | 'clock'> | 'afterburner' | 'lights';

export type PartSettings = Record<Setting, number>;

/** Each slider's name, the DNM classes that it drives, and its range. */
const SLIDERS: Record<Setting, [name: string, classes: number[], least: number, most: number]> = {
  gear: ['Gear', [0, 14, 15, 17, 22], 0, 1],
  flap: ['Flaps', [5], 0, 1],
  sweep: ['Wing sweep', [1], 0, 1],
  spoiler: ['Air brake', [4], 0, 1],
  elevator: ['Elevator', [6], -1, 1],
  aileron: ['Ailerons', [7], -1, 1],
  rudder: ['Rudder', [8, 23], -1, 1],
  nozzle: ['Nozzles', [10, 12, 13], 0, 1],
  reverser: ['Reverser', [11], 0, 1],
  bombBay: ['Bomb bay', [9], 0, 1],
  brake: ['Brakes', [16], 0, 1],
  throttle: ['Throttle', [18, 20], 0, 1],
  rotorAngle: ['Rotor', [3, 24], 0, 2 * Math.PI],
  wheelAngle: ['Wheels', [22], 0, 2 * Math.PI],
  afterburner: ['Afterburner', [2], 0, 1],
  lights: ['Lights', [30, 31, 32, 33, 34], 0, 1],
};

const LIGHTS = AircraftFlag.navigation | AircraftFlag.beacon | AircraftFlag.strobe | AircraftFlag.landingLight;

export const partsAtRest = (): PartSettings =>
  Object.fromEntries(Object.keys(SLIDERS).map((key) => [key, 0])) as PartSettings;

/** Those that move something in this model. Class 0 is also that of every fixed part, which has no second state. */
export const slidersFor = (nodes: ModelNode[]): { key: Setting; name: string; min: number; max: number }[] =>
  Object.entries(SLIDERS)
    .filter(([, [, classes]]) =>
      nodes.some(({ kind, states }) => classes.includes(kind) && (kind > 0 || states.length > 1)),
    )
    .map(([key, [name, , min, max]]) => ({ key: key as Setting, name, min, max }));

export function posedBy(nodes: ModelNode[], settings: PartSettings): (Transform | null)[] {
  const flags = (settings.afterburner > 0.5 ? AircraftFlag.afterburner : 0) | (settings.lights > 0.5 ? LIGHTS : 0);
  const data = { ...defaultVehicleData(), vectorsThrust: true };
  return poseNodes(nodes, (node) => aircraftState(node, { ...settings, flags, clock: 0 }, data));
}
