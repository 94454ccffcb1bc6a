import { printable } from '../formats/words';
import { bankOf, bearingOf, pitchOf } from '../geometry/attitude';
import { DEGREE } from '../geometry/scalar';
import type { Transform } from '../geometry/transform';
import type { Vec3 } from '../geometry/vec3';
import { teamOf } from '../model/replay/teams';
import type { Category } from '../model/world/game-data';
import type { MatchDetails } from '../notes/details';
import { TextBytes } from './text-bytes';

/** A flat map is laid on open sea at the equator, where no real terrain hides it and a degree is as long both ways. */
export const REFERENCE = { longitude: -140, latitude: 0 };
const METRES_PER_DEGREE = 6_378_137 * DEGREE;

/** ACMI has no escape for a backslash or a bar, so those that would be misread are replaced. */
export const escaped = (text: string): string =>
  printable(text)
    .replace(/\\+(?=,|$)/g, (run) => '/'.repeat(run.length))
    .replaceAll(',', '\\,');

export const eventLine = (kind: string, ids: string[], text: string): string =>
  `0,Event=${[kind, ...ids, escaped(text).replaceAll('|', '¦')].join('|')}\n`;

const POINT_DECIMALS = [7, 7, 2, 2, 2];
const POSE_DECIMALS = [7, 7, 2, 1, 1, 1, 2, 2, 1];

/** The five-field form, for bullets and flares. */
export function writePoint(out: TextBytes, [x, y, z]: Vec3, base: number): void {
  out.text(',T=').list([x / METRES_PER_DEGREE, z / METRES_PER_DEGREE, y + base, x, z], POINT_DECIMALS, '|');
}

/** The nine-field form. Tacview's roll is positive to the right, the reverse of the game's. */
export function writePose(out: TextBytes, pose: Transform, base: number): void {
  const { position, forward } = pose;
  const x = position[0];
  const z = position[2];
  const heading = bearingOf(forward);
  const roll = -bankOf(pose) / DEGREE;
  const fields = [
    x / METRES_PER_DEGREE,
    z / METRES_PER_DEGREE,
    position[1] + base,
    roll,
    pitchOf(forward) / DEGREE,
    heading,
    x,
    z,
    heading,
  ];
  out.text(',T=').list(fields, POSE_DECIMALS, '|');
}

const COLOURS = ['Blue', 'Violet', 'Orange', 'Red'];

export const teamText = (iff: number | undefined, { teamNames }: MatchDetails): string =>
  iff === undefined ? '' : `,Color=${COLOURS[iff]},Coalition=${escaped(teamNames[iff] || teamOf({ iff }).name)}`;

export const TYPE_TAGS: Record<Category, string> = {
  aeroplane: 'Air+FixedWing',
  helicopter: 'Air+Rotorcraft',
  ship: 'Sea+Watercraft+Warship',
  carrier: 'Sea+Watercraft+AircraftCarrier',
  vehicle: 'Ground+Vehicle',
  'anti-aircraft': 'Ground+AntiAircraft',
  building: 'Ground+Static+Building',
  scenery: 'Ground+Static+Minor',
  gate: 'Navaid+Static+Waypoint',
};
