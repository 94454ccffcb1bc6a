import type { Model } from '../mesh/model';
import { mshStart, readMsh } from './openzone/msh';
import { FormatError } from './problems';
import { readSrf, type SrfOptions } from './srf';

export const MESH_ENDINGS = ['srf', 'msh'];

/** Reads any mesh format, known by its content: other programs use the same endings. */
export function readMesh(text: string, options?: SrfOptions): Model {
  const lines = text.split('\n');
  const first = lines.find((line) => /^\s*[^\s#]/.test(line))?.trim();
  if (first === undefined) throw new FormatError('the file is empty');
  if (/^(surf|v(er)?\s+[-+.\d])/i.test(first)) return readSrf(lines, options);
  if (mshStart(lines) >= 0) return readMsh(lines);
  throw new FormatError('not a YSFlight SRF or OpenZone MSH mesh');
}
