import type { Transform } from '../geometry/transform';
import type { Scenery } from '../world/map';
import { withStepLimit } from '../work';
import { NO_ASSETS, type Assets } from './assets';
import { readDnm } from './dnm';
import { readFld } from './fld/field';
import { readZone, zoneFormatOf } from './openzone/zone';
import { FormatError } from './problems';
import type { Source } from './source';
import { readSrf } from './srf';

/** What other programs keep under the same endings. */
const LOOKALIKES: [RegExp, string][] = [
  [/^\$(MeshFormat|NOD)/, 'a Gmsh mesh, not an OpenZone one'],
  [/^MSHX1/, 'an Orbiter mesh, not an OpenZone one'],
  [/\d\d:\d\d[,.]\d+ *-->/, 'a file of subtitles, not a SpeedTree model'],
];

export interface SceneryOptions {
  /** An SRF that is scenery, not an object: its faces on y = 0 are markings. */
  paintFlat?: boolean;
  /** Where a replay puts a map. */
  root?: Transform;
  assets?: Assets;
}

const STEPS_A_LINE = 500;

/** Reads any mesh or map that is text, known by its content: other programs use the same endings. */
export const readScenery = (source: Source, options: SceneryOptions = {}): Scenery =>
  withStepLimit('reading it', STEPS_A_LINE * source.lines.length, () => readByContent(source, options));

function readByContent(source: Source, { paintFlat, root, assets = NO_ASSETS }: SceneryOptions): Scenery {
  const { lines } = source;
  const first = lines.find((line) => /^\s*(?!REM\b)[^\s#]/i.test(line))?.trim();
  if (first === undefined) throw new FormatError('the file is empty');
  if (/^(surf|v(er)?\s+[-+.\d])/i.test(first)) return { model: readSrf(lines, { paintFlat }), map: null };
  if (/^dynamodel/i.test(first)) return { model: readDnm(source), map: null };
  if (/^(field$|fldversion\b|(gnd|sky)\s+\d)/i.test(first)) return readFld(source, root);
  const zone = zoneFormatOf(lines);
  if (zone) return { model: readZone(lines, zone, assets), map: null };
  const other = LOOKALIKES.find(([sign]) => sign.test(lines.slice(0, 5).join('\n').trim()))?.[1];
  throw new FormatError(
    other ? `it is ${other}` : 'not a YSFlight SRF, DNM or FLD file, an OpenZone mesh or scene, or a SpeedTree model',
  );
}
