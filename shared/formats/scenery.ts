import type { Transform } from '../geometry/transform';
import { FormatError } from '../model/errors';
import type { MessageCode } from '../model/message';
import { withStepLimit } from '../model/step-limit';
import type { Scenery } from '../model/world/map';
import { NO_ASSETS, type Assets } from './assets';
import { readDnm } from './dnm';
import { readFld } from './fld/field';
import { readZone, zoneFormatOf } from './openzone/zone';
import { readSrf } from './srf';
import type { TextFile } from './text-file';

/** What other programs keep under the same endings. */
const LOOKALIKES: [RegExp, MessageCode][] = [
  [/^\$(MeshFormat|NOD)/, 'mesh.isGmsh'],
  [/^MSHX1/, 'mesh.isOrbiter'],
  [/\d\d:\d\d[,.]\d+ *-->/, 'mesh.isSubtitles'],
];

export interface SceneryOptions {
  /** An SRF that is scenery, not an object: its faces on y = 0 are markings. */
  paintFlat?: boolean;
  /** Where a replay puts a map. */
  root?: Transform;
  /** Of a map, only what analysis needs, and nothing to draw. */
  dataOnly?: boolean;
  assets?: Assets;
}

const STEPS_A_LINE = 500;

/** Reads any mesh or map that is text, known by its content: other programs use the same endings. */
export const readScenery = (source: TextFile, options: SceneryOptions = {}): Scenery =>
  withStepLimit('job.read', STEPS_A_LINE * source.lines.length, () => readByContent(source, options));

function readByContent(source: TextFile, { paintFlat, root, dataOnly, assets = NO_ASSETS }: SceneryOptions): Scenery {
  const { lines } = source;
  const first = lines.find((line) => /^\s*(?!REM\b)[^\s#]/i.test(line))?.trim();
  if (first === undefined) throw new FormatError('file.empty');
  if (/^(surf|v(er)?\s+[-+.\d])/i.test(first)) return { model: readSrf(lines, { paintFlat }), map: null };
  if (/^dynamodel/i.test(first)) return { model: readDnm(source), map: null };
  if (/^(field$|fldversion\b|(gnd|sky)\s+\d)/i.test(first)) return readFld(source, root, dataOnly);
  const zone = zoneFormatOf(lines);
  if (zone) return { model: readZone(lines, zone, assets), map: null };
  const other = LOOKALIKES.find(([sign]) => sign.test(lines.slice(0, 5).join('\n').trim()))?.[1];
  throw new FormatError(other ?? 'mesh.unknownFormat');
}
