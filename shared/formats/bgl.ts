import { ByteReader } from './bytes';
import { FormatError } from './problems';

export interface BglHeader {
  worldSet: number;
  /** Degrees; north and east are positive. */
  north: number;
  south: number;
  east: number;
  west: number;
}

export const BGL_NOT_DRAWN = 'BGL geometry is not drawn; only the header is read';
export const BGL_HEADER_SIZE = 128;

const LATER_SIGNATURE = 0x19920201;

/** The header has no signature, so bounds that are no place on Earth are what gives another file away. */
export function readBglHeader(bytes: Uint8Array): BglHeader {
  const file = new ByteReader(bytes).part(BGL_HEADER_SIZE);
  if (file.u32() === LATER_SIGNATURE)
    throw new FormatError('it is a BGL of Flight Simulator 2004 or later, which is not read');
  const latitude = (): number => ((file.u32() | 0) * 90) / 10_001_750;
  const longitude = (): number => ((file.u32() | 0) * 360) / 2 ** 32;
  const header = {
    worldSet: file.seek(0).u16(),
    north: latitude(),
    south: latitude(),
    east: longitude(),
    west: longitude(),
  };
  if (header.north < header.south || header.north > 91 || header.south < -91)
    throw new FormatError('not a BGL of Flight Simulator 5.1 or 98');
  return header;
}

/** Whether the simulator would load a file of an active area, given the world sets that World.vis lists. */
export function selectionOf({ worldSet }: BglHeader, listed: number[]): string {
  if (worldSet === 0) return 'Not selected: world set 0 disables it';
  if (!listed.includes(worldSet)) return `Not selected: world set ${worldSet} is not listed`;
  return worldSet >= 1000 && worldSet <= 1999
    ? `Selected only while Aircraft & Scenery Designer makes world set ${worldSet} available`
    : `Selected, by world set ${worldSet}`;
}

export function boundsText({ north, south, east, west }: BglHeader): string {
  const degrees = (value: number, sides: string): string =>
    `${Math.abs(value).toFixed(3)}° ${sides[Number(value < 0)]}`;
  return `${degrees(south, 'NS')} to ${degrees(north, 'NS')}, ${degrees(west, 'EW')} to ${degrees(east, 'EW')}`;
}
