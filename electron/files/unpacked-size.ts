import { MessageError } from '#shared/model/errors';

export const MOST_BYTES = 8e9;
/** Replays pack to a fifth or a tenth. Small files are let off, since they can do no harm. */
const MOST_PACKING = 200;
const HARMLESS_BYTES = 64e6;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new MessageError('file.overGigabytes', { size: MOST_BYTES / 1e9 });
}

export function checkUnpacked(unpacked: number, packed: number): void {
  checkSize(unpacked);
  if (unpacked > Math.max(HARMLESS_BYTES, MOST_PACKING * packed))
    throw new MessageError('file.unpacksTooLarge', { times: MOST_PACKING });
}
