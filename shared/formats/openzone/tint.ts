import { mix } from '../../geometry/scalar';
import type { Colour } from '../../model/mesh/model';
import type { ZonePolygon } from './polygon';

/** A polygon whose texture is lacking takes a colour that the texture's name suggests. */
const BY_NAME: [RegExp, Colour][] = [
  [/fire|flame|lava/i, [255, 160, 50, 255]],
  [/bark|trunk|wood|crate|door|plank|log/i, [132, 96, 62, 255]],
  [/lea[fv]|grass|tree|pine|green|bush|palm/i, [74, 118, 60, 255]],
  [/water|blue/i, [70, 110, 170, 255]],
  [/brick|red|tile/i, [156, 88, 68, 255]],
  [/roof|thatch|straw|sand/i, [176, 150, 100, 255]],
];
const PLAIN: Colour = [176, 174, 168, 255];

/** `$AABBGGRR`, whose top byte weakens the colour and is not opacity. */
export function zoneColour(packed: number, opacity = 255): Colour {
  const channel = (shift: number): number => Math.round((((packed >>> shift) & 255) * (255 - (packed >>> 24))) / 255);
  return [channel(0), channel(8), channel(16), opacity];
}

/** Scenes imported from Quake keep their lighting in the corners' colours, much of it black. It is lifted to be seen by. */
const LEAST_LIGHT = 0.85;

export function polygonColours(
  { colours, textures, semitransparent, plainColour }: ZonePolygon,
  hasTexture: boolean,
): Colour[] {
  const opacity = semitransparent ? 128 : 255;
  const guess = plainColour
    ? zoneColour(plainColour)
    : (BY_NAME.find(([name]) => name.test(textures[0] ?? ''))?.[1] ?? PLAIN);
  const [red, green, blue] = hasTexture ? [255, 255, 255] : guess;
  if (!colours) return [[red, green, blue, opacity]];
  const tints = colours.map((colour) => zoneColour(colour, opacity));
  if (!/^quake/i.test(textures[0] ?? '')) return tints;
  const lit = (paint: number, light: number): number => paint * mix(LEAST_LIGHT, 1, light / 255);
  return tints.map((tint) => [lit(red, tint[0]), lit(green, tint[1]), lit(blue, tint[2]), opacity]);
}
