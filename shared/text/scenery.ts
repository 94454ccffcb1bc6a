import type { BglHeader } from '../formats/bgl';
import { LAYERS } from '../formats/vis';
import type { Locale } from './locale';

export function describeBounds({ north, south, east, west }: BglHeader, { t }: Locale): string {
  const degrees = (value: number, sides: string): string =>
    `${Math.abs(value).toFixed(3)}° ${sides[Number(value < 0)]}`;
  const span = (from: number, to: number, sides: string): string =>
    t('span', { from: degrees(from, sides), to: degrees(to, sides) });
  return `${span(south, north, 'NS')}, ${span(west, east, 'EW')}`;
}

/** Of a World.vis area. */
export const layerName = (layer: number, { t }: Locale): string =>
  layer in LAYERS ? t(`layer.${LAYERS[layer as keyof typeof LAYERS]}`) : String(layer);
