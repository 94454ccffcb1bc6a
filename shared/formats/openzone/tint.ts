import type { Colour } from '../../mesh/model';
import type { ZonePolygon } from './polygon';

/** Textures are not read, so a polygon takes a colour that its texture's name suggests. */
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

export function polygonColours({ colours, textures, semitransparent }: ZonePolygon): Colour[] {
  const opacity = semitransparent ? 128 : 255;
  if (colours) return colours.map((colour) => zoneColour(colour, opacity));
  const [red, green, blue] = BY_NAME.find(([name]) => name.test(textures[0] ?? ''))?.[1] ?? PLAIN;
  return [[red, green, blue, opacity]];
}
