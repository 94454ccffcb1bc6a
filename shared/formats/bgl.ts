import { FormatError } from '../model/errors';
import { msg, type Message } from '../model/message';
import { ByteReader } from './bytes';

export interface BglHeader {
  worldSet: number;
  /** Degrees; north and east are positive. */
  north: number;
  south: number;
  east: number;
  west: number;
}

export const BGL_HEADER_SIZE = 128;

const LATER_SIGNATURE = 0x19920201;

/** The header has no signature, so bounds that are no place on Earth are what gives another file away. */
export function readBglHeader(bytes: Uint8Array): BglHeader {
  const file = new ByteReader(bytes).part(BGL_HEADER_SIZE);
  if (file.u32() === LATER_SIGNATURE) throw new FormatError('bgl.tooNew');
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
    throw new FormatError('bgl.unknownFormat');
  return header;
}

/** Whether the simulator would load a file of an active area, given the world sets that World.vis lists. */
export function selectionOf({ worldSet }: BglHeader, listed: number[]): Message {
  if (worldSet === 0) return msg('bgl.disabled');
  if (!listed.includes(worldSet)) return msg('bgl.unlisted', { worldSet });
  return worldSet >= 1000 && worldSet <= 1999
    ? msg('bgl.designerOnly', { worldSet })
    : msg('bgl.selected', { worldSet });
}
