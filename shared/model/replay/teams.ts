import type { Vec3 } from '../../geometry/vec3';

export interface Team {
  name: string;
  colour: string;
  rgb: Vec3;
  /** A shape, so that colour never carries the meaning alone. */
  mark: string;
}

const team = (name: string, mark: string, [red, green, blue]: Vec3): Team => ({
  name,
  mark,
  colour: `rgb(${red} ${green} ${blue})`,
  rgb: [red / 255, green / 255, blue / 255],
});

/** After Okabe and Ito's colours for colour-blind eyes, lightened for a dark ground. By custom IFF 1 is blue and 4 red. */
const TEAMS = [
  team('IFF 1', '●', [86, 180, 255]),
  team('IFF 2', '■', [225, 150, 205]),
  team('IFF 3', '◆', [240, 228, 66]),
  team('IFF 4', '▲', [255, 112, 64]),
];

export const teamOf = ({ iff }: { iff: number }): Team => TEAMS[iff];
