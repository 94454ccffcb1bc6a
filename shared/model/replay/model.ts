import type { Attitude } from '../../geometry/attitude';
import type { Vec3 } from '../../geometry/vec3';
import type { SrfMesh } from '../mesh/srf-mesh';
import type { Message } from '../message';
import type { Cloud } from './clouds';
import type { Track } from './track';

/** `A<n>` or `G<n>`: the 0-based order of the aircraft and of the ground objects in the file. */
export type ObjectId = `A${number}` | `G${number}`;

/** One sortie, or one ground object or ship. */
export interface ReplayObject {
  id: ObjectId;
  kind: 'aircraft' | 'ground';
  type: string;
  /** Types to use when `type` is not installed. */
  substitutes: string[];
  /** The pilot, or a ground object's tag. May be empty. */
  name: string;
  /** Whom the name stands for, where the user has said. See `pilot-names.ts`. */
  identity?: { key: string; name?: string };
  /** The team, 0 to 3. Players call these IFF 1 to 4. */
  iff: number;
  /** The number by which events refer to the object. Not unique. */
  tag: number;
  isPlayer: boolean;
  /** An aircraft that another computer flew, so that the end of its track is only a copy sent over the network. */
  isRemote: boolean;
  /** The stretches of its track that are such copies. */
  copied: { from: number; to: number }[];
  primaryTarget: boolean;
  /** Where it stands if it has no samples. */
  startPosition: Vec3 | null;
  startAttitude: Attitude;
  /** A start position that the map defines. */
  startName: string | null;
  /** Set-up commands, such as `LOADWEPN AIM9 4`. */
  commands: string[];
  /** Whole samples in the file; `track` lacks those that were unsound. */
  samples: number;
  /** Of their layout in the file; null without any. */
  sampleVersion: number | null;
  track: Track;
}

/** An overcast between two altitudes. */
export interface CloudLayer {
  base: number;
  top: number;
}

export interface Loadout {
  weapon: string;
  count: number;
}

/** `object` is null when no object has the event's `tag`. */
interface AboutObject {
  tag: number;
  object: ObjectId | null;
}

export type ReplayEvent = { time: number } & (
  | { kind: 'text'; text: string }
  | { kind: 'visibility'; metres: number }
  | { kind: 'wind'; velocity: Vec3 }
  | { kind: 'clouds'; layers: CloudLayer[] }
  | { kind: 'light'; night: boolean }
  | ({ kind: 'camera' } & AboutObject)
  | ({ kind: 'command'; to: ReplayObject['kind']; text: string } & AboutObject)
  | ({ kind: 'loadout'; weapons: Loadout[] } & AboutObject)
);

export interface Weather {
  /** The velocity of the air: where it blows to. */
  wind: Vec3;
  visibility: number;
  layers: CloudLayer[];
  night: boolean;
}

/** Names by the file's type number. */
export const WEAPONS = [
  'GUN',
  'AIM9',
  'AGM65',
  'B500',
  'RKT',
  'FLR',
  'AIM120',
  'B250',
  'SMK',
  'B500HD',
  'AIM9X',
  'FLRPOD',
  'FUEL',
] as const;

export type Weapon = (typeof WEAPONS)[number] | 'UNKNOWN';

export const weaponOf = (type: number): Weapon => WEAPONS[type] ?? 'UNKNOWN';

export const isBomb = (weapon: Weapon): boolean =>
  weapon === 'B500' || weapon === 'B250' || weapon === 'B500HD' || weapon === 'FUEL';

export const isMissile = (weapon: Weapon): boolean =>
  weapon === 'AIM9' || weapon === 'AIM9X' || weapon === 'AIM120' || weapon === 'AGM65';

/** Every round, missile, bomb and flare, in the file's order. */
export interface Launches {
  time: Float64Array;
  type: Uint8Array;
  /** Three numbers a launch. */
  position: Float64Array;
  /** Three numbers a launch. */
  attitude: Float32Array;
  speed: Float32Array;
  range: Float32Array;
  power: Float32Array;
  /** See `packId`. */
  shooter: Int32Array;
  target: Int32Array;
  topSpeed: Float32Array;
  turnRate: Float32Array;
  seekerAngle: Float32Array;
}

/** An id as a column holds it: A0 is 1, G0 is −1 and nobody is 0. */
export const packId = (id: ObjectId | null): number => (id ? (Number(id.slice(1)) + 1) * (id[0] === 'A' ? 1 : -1) : 0);

export const unpackId = (packed: number): ObjectId | null =>
  packed > 0 ? `A${packed - 1}` : packed < 0 ? `G${-packed - 1}` : null;

export interface KillCredit {
  time: number;
  killer: ObjectId | null;
  victim: ObjectId | null;
  weapon: Weapon;
  position: Vec3;
}

export interface Explosion {
  time: number;
  position: Vec3;
  duration: number;
  startRadius: number;
  endRadius: number;
  cause: ObjectId | null;
  flash: boolean;
  water: boolean;
}

export interface FieldPlacement {
  name: string;
  position: Vec3;
  attitude: Attitude;
  /** Whether the map's own ground objects and aircraft are added. A saved replay lists them all itself. */
  addsGround: boolean;
  addsAircraft: boolean;
  /** The teams whose objects are added; null for all. */
  teams: number[] | null;
}

export interface Briefing {
  /** Lines by language; `''` holds those given in no particular language. */
  text: Record<string, string[]>;
  goals: string[];
  /** A PNG in Base64, or empty. */
  picture: string;
}

/** The flat and solid clouds, as the file gives them. */
export interface CloudShapes {
  flat: { colour: Vec3; corners: Vec3[] }[];
  solid: SrfMesh[];
}

export type WeaponRule = 'guns' | 'airToAir' | 'airToGround' | 'bombs' | 'rockets';

export interface Replay {
  version: number | null;
  /** Of the layouts of those blocks that the file has. */
  blockVersions: { launches?: number; explosions?: number };
  title: string;
  field: FieldPlacement | null;
  /** The server's weapon rules, as far as the file states them. */
  rules: Partial<Record<WeaponRule, boolean>>;
  briefing: Briefing;
  /** Flown over a network, so other pilots' aircraft and their damage come late. */
  online: boolean;
  /** The file ends early. It has all its events, but may lack any object, and all that the game writes after those. */
  isCutOff: boolean;
  /** Trimmed or merged by Hotwash, not written by the game. */
  isExport: boolean;
  /** The object that the recording player controls first. */
  recorder: ObjectId | null;
  start: number;
  end: number;
  /** In time order. */
  events: ReplayEvent[];
  aircraft: ReplayObject[];
  ground: ReplayObject[];
  launches: Launches;
  kills: KillCredit[];
  explosions: Explosion[];
  /** At the start; events change it. */
  weather: Weather;
  cloudShapes: CloudShapes;
  /** Where they are. */
  clouds: Cloud[];
  warnings: Message[];
}

/** The object's place among those of its kind. */
export const indexOfId = (id: ObjectId): number => Number(id.slice(1));

export function findObject(replay: Pick<Replay, 'aircraft' | 'ground'>, id: ObjectId | null): ReplayObject | undefined {
  return id ? (id[0] === 'A' ? replay.aircraft : replay.ground)[indexOfId(id)] : undefined;
}

export const idOf = (kind: ReplayObject['kind'], place: number): ObjectId =>
  `${kind === 'aircraft' ? 'A' : 'G'}${place}`;

export const isAircraftId = (id: ObjectId | null): id is ObjectId => id?.[0] === 'A';

export const isObjectId = (text: string): text is ObjectId => /^[AG]\d+$/.test(text);

/** A mission sets aircraft up and records none; a map's companion file does the same with ground objects alone. */
export function isMission({ aircraft, ground }: Replay): boolean {
  const objects = aircraft.length ? aircraft : ground;
  return objects.length > 0 && objects.every(({ samples }) => samples === 0);
}

export const samplesIn = ({ aircraft }: Pick<Replay, 'aircraft'>): number =>
  aircraft.reduce((sum, { samples }) => sum + samples, 0);

/** How much of a large replay plays while the rest is read. */
export const PREVIEW_SECONDS = 30;
