import type { Bounds } from '../../geometry/bounds';
import type { Vec3 } from '../../geometry/vec3';
import type { Model } from '../mesh/model';
import type { Message } from '../message';
import type { ReplayObject, Weapon } from '../replay/model';
import type { JetData } from './aerodynamics';
import type { Armament } from './stores';

/** What Hotwash uses of a .dat file. Places are in the model's frame. */
export interface VehicleData {
  name: string;
  hitRadius: number;
  isHelicopter: boolean;
  /** The left, right and third wheels' points of contact. */
  wheels: [Vec3, Vec3, Vec3];
  /** `STATIC`, `VEHICLE`, `TANK`, `SHIP` or `NAVYSHIP`; null if the file does not say. */
  groundType: string | null;
  topSpeed: number;
  /** An aircraft's, with its flaps down; 0 if the file does not say. */
  landingSpeed: number;
  /** The kind of approach lights that it is. */
  landingAid: 'PAPI' | 'VASI' | null;
  /** A gate of a race, which vanishes when an aircraft passes. */
  isCheckpoint: boolean;
  cockpit: Vec3;
  hasAfterburner: boolean;
  vectorsThrust: boolean;
  smokeOutlets: Vec3[];
  /** 0 to 255, by outlet. */
  smokeColours: Vec3[];
  /** The right wing tip, with the wings swept back and spread. */
  vapourPoints: [swept: Vec3, spread: Vec3] | null;
  turretCount: number;
  /** Names are in capitals. */
  turretNodes: { name: string; turret: number; turns: 'heading' | 'pitch' | 'both' }[];
  /** 0 for an object that has no such weapon. */
  gunRange: number;
  missileRange: number;
  /** False for decoration, such as trees. */
  isGameObject: boolean;
  /** The .acp file of a carrier, bridge or raised runway. */
  carrierFile: string | null;
  armament: Armament;
  /** Flares leave from each in turn, or with none from its centre. */
  flareDispensers: Dispenser[];
  radarCrossSection: number;
  /** Null for a ground object, a helicopter, a propeller aircraft, and one whose wings sweep. */
  jet: JetData | null;
}

export interface Dispenser {
  position: Vec3;
  velocity: Vec3;
}

export const defaultVehicleData = (): VehicleData => ({
  name: '',
  hitRadius: 10,
  isHelicopter: false,
  wheels: [
    [-3, -1, -3],
    [3, -1, -3],
    [0, -1, 2],
  ],
  groundType: null,
  topSpeed: 0,
  landingSpeed: 0,
  landingAid: null,
  isCheckpoint: false,
  cockpit: [0, 2, 5],
  hasAfterburner: true,
  vectorsThrust: true,
  smokeOutlets: [],
  smokeColours: [],
  vapourPoints: null,
  turretCount: 0,
  turretNodes: [],
  gunRange: 0,
  missileRange: 0,
  isGameObject: true,
  carrierFile: null,
  armament: { hardpoints: [], loading: [], flareRoom: 20, hidden: [], shapes: { carried: {}, flying: {} } },
  flareDispensers: [],
  radarCrossSection: 1,
  jet: null,
});

/** A type of aircraft or ground object, ready to draw. */
export interface Vehicle {
  data: VehicleData;
  model: Model;
  /** For the distance. */
  coarse: Model | null;
  cockpit: Model | null;
  /** A carrier's island, which the game keeps apart from the hull. */
  bridge: Model | null;
  /** The box around a surface that aircraft can land on. */
  deck: Bounds | null;
  /** The lights of a ship's deck, for the night. */
  deckLights: Model | null;
  /** The models of what it can carry or fire. Two types that use one file have the same `file`. */
  weapons: { weapon: Weapon; state: keyof Armament['shapes']; file: string; model: Model }[];
  isStandIn: boolean;
}

export type VehicleType = Pick<ReplayObject, 'kind' | 'type' | 'substitutes'>;

export const typeKey = ({ kind, type, substitutes }: VehicleType): string => [kind, type, ...substitutes].join('\n');

/** A folder of the game's, and how many types and maps its lists give. */
export interface GameFolder {
  path: string;
  aircraft: number;
  ground: number;
  scenery: number;
}

/** Something that a replay needs from the game, and cannot have. */
export interface MissingAsset {
  what: 'aircraft' | 'ground' | 'map';
  name: string;
  /** Null if no list names it. */
  file: string | null;
  cause: Message;
}

/** What the game's files gave, and what went wrong on the way. */
export interface AssetResult<T> {
  value: T | null;
  missing: MissingAsset[];
}
