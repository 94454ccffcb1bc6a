import type { Transform } from '../geometry/transform';
import type { Scenery } from '../world/map';
import { readDnm } from './dnm';
import { readFld } from './fld/field';
import { mshStart, readMsh } from './openzone/msh';
import { FormatError } from './problems';
import type { Source } from './source';
import { readSrf } from './srf';

export const MESH_ENDINGS = ['srf', 'dnm', 'fld', 'msh'];

export interface SceneryOptions {
  /** An SRF that is scenery, not an object: its faces on y = 0 are markings. */
  paintFlat?: boolean;
  /** Where a replay puts a map. */
  root?: Transform;
}

/** Reads any mesh or map, known by its content: other programs use the same endings. */
export function readScenery(source: Source, { paintFlat, root }: SceneryOptions = {}): Scenery {
  const { lines } = source;
  const first = lines.find((line) => /^\s*(?!REM\b)[^\s#]/i.test(line))?.trim();
  if (first === undefined) throw new FormatError('the file is empty');
  if (/^(surf|v(er)?\s+[-+.\d])/i.test(first)) return { model: readSrf(lines, { paintFlat }), map: null };
  if (/^dynamodel/i.test(first)) return { model: readDnm(source), map: null };
  if (/^(field$|fldversion\b|(gnd|sky)\s+\d)/i.test(first)) return readFld(source, root);
  if (mshStart(lines) >= 0) return { model: readMsh(lines), map: null };
  throw new FormatError('not a YSFlight SRF, DNM or FLD file, nor an OpenZone MSH');
}
