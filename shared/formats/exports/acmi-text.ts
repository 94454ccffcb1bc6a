import { attitudeOf, bearingOf } from '../../geometry/attitude';
import { DEGREE } from '../../geometry/scalar';
import type { Transform } from '../../geometry/transform';
import type { Vec3 } from '../../geometry/vec3';
import { standInFor, type StandIn } from '../../mesh/stand-ins';
import type { ReplayObject } from '../../replay/model';
import { decimal } from './subject';

/** A flat map is laid on open sea at the equator, where no real terrain hides it and a degree is as long both ways. */
export const REFERENCE = { longitude: -140, latitude: 0 };
const METRES_PER_DEGREE = 6_378_137 * DEGREE;

/** ACMI has no escape for a backslash or a bar, so those that would be misread are replaced. */
export const escaped = (text: string): string =>
  text
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\\+(?=,|$)/g, (run) => '/'.repeat(run.length))
    .replaceAll(',', '\\,');

export const eventLine = (kind: string, ids: string[], text: string): string =>
  `0,Event=${[kind, ...ids, escaped(text).replaceAll('|', '¦')].join('|')}\n`;

const onGlobe = ([x, y, z]: Vec3, base: number): string =>
  `${decimal(x / METRES_PER_DEGREE, 7)}|${decimal(z / METRES_PER_DEGREE, 7)}|${decimal(y + base, 2)}`;

const onMap = ([x, , z]: Vec3): string => `${decimal(x, 2)}|${decimal(z, 2)}`;

/** The five-field form, for bullets and flares. */
export const pointText = (point: Vec3, base: number): string => `T=${onGlobe(point, base)}|${onMap(point)}`;

/** The nine-field form. Tacview's roll is positive to the right, the reverse of the game's. */
export function poseText(pose: Transform, base: number): string {
  const [, pitch, bank] = attitudeOf(pose);
  const heading = decimal(bearingOf(pose.forward), 1);
  return `T=${onGlobe(pose.position, base)}|${decimal(-bank / DEGREE, 1)}|${decimal(pitch / DEGREE, 1)}|${heading}|${onMap(pose.position)}|${heading}`;
}

const COLOURS = ['Blue', 'Violet', 'Orange', 'Red'];

export const teamText = (iff: number | undefined): string =>
  iff === undefined ? '' : `,Color=${COLOURS[iff]},Coalition=IFF ${iff + 1}`;

const TAGS: Partial<Record<StandIn, string>> = {
  helicopter: 'Air+Rotorcraft',
  ship: 'Sea+Watercraft+Warship',
  carrier: 'Sea+Watercraft+AircraftCarrier',
  vehicle: 'Ground+Vehicle',
  sam: 'Ground+AntiAircraft',
  gun: 'Ground+AntiAircraft',
};

export const typeTags = (object: ReplayObject): string =>
  TAGS[standInFor(object)] ?? (object.kind === 'aircraft' ? 'Air+FixedWing' : 'Ground+Static+Building');
