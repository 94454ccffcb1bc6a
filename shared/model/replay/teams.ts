import type { Vec3 } from '../../geometry/vec3';
import { memoize } from '../collections';
import type { Replay, ReplayObject } from './model';
import { pilotsById, pilotsOf, type Pilot } from './pilots';

export interface Shade {
  colour: string;
  rgb: Vec3;
}

export interface Team extends Shade {
  name: string;
  /** A shape, so that colour never carries the meaning alone. */
  mark: string;
  /** For its pilots in turn. The first is the team's own. */
  shades: Shade[];
}

const shade = (colour: string): Shade => ({
  colour,
  rgb: [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255) as Vec3,
});

const team = (name: string, mark: string, colours: string[]): Team => ({
  name,
  mark,
  ...shade(colours[0]),
  shades: colours.map(shade),
});

/** After Okabe and Ito's colours for colour-blind eyes, lightened for a dark ground. By custom IFF 1 is blue and 4 red. */
const TEAMS = [
  team('IFF 1', '●', ['#56b4ff', '#a5f0f0', '#9a9cff', '#2fcfc4', '#cbdcff', '#5c98e8']),
  team('IFF 2', '■', ['#e196cd', '#ffd2ea', '#c59aff', '#ee74cf']),
  team('IFF 3', '◆', ['#f0e442', '#fff6bd', '#b9e878', '#cbb53a']),
  team('IFF 4', '▲', ['#ff7040', '#ffbc70', '#ff8ca4', '#ffd8c8', '#f56a6a', '#dc9440']),
];

export const teamOf = ({ iff }: { iff: number }): Team => TEAMS[iff];

const pilotShades = memoize((aircraft: ReplayObject[]) => {
  const counts = [0, 0, 0, 0];
  return new Map(
    pilotsOf({ aircraft }).map(({ key, iff }) => [key, TEAMS[iff].shades[counts[iff]++ % TEAMS[iff].shades.length]]),
  );
});

/** A pilot has one shade of the team's colour, in every sortie and every view. */
export const shadeOf = ({ aircraft }: Replay, of: ReplayObject | Pick<Pilot, 'key' | 'iff'>): Shade =>
  pilotShades(aircraft).get('key' in of ? of.key : (pilotsById(pilotsOf({ aircraft })).get(of.id)?.key ?? '')) ??
  teamOf(of);
