import type { PackedPicture } from '../../model/mesh/model';
import { quote, type Warnings } from '../warnings';
import type { TextFile } from '../text-file';
import { looseNumber, splitFields, tidyBase64 } from '../words';

/** A block such as `PC2` … `END`. */
export interface Item {
  kind: string;
  line: number;
  /** Each line's words, with the keyword in capitals. */
  lines: string[][];
}

/** One field's own statements. Nested fields are items, and are not opened here. */
export interface FieldText {
  settings: Map<string, string[]>;
  packs: Map<string, TextFile>;
  pictures: Map<string, PackedPicture>;
  items: Item[];
}

const ITEMS = new Set(['PC2', 'PLT', 'TER', 'SRF', 'FLD', 'RGN', 'PST', 'GOB', 'AOB']);
const SKIPPED_BLOCKS = new Set(['AIRROUTE', 'ATC', 'AIRSPACE', 'STP', 'APPROACH', 'AIRPORT', 'WEATHER', 'SPECOBJ']);
const SETTINGS = new Set(
  'FIELD FLDVERSION FLDNAME GND SKY GNDSPECULAR DEFAREA BASEELV MAGVAR CANRESUME CANCONTINUE EXTRA WAYPOINT'.split(' '),
);

const isComment = (line: string): boolean => line[0] === '#' || /^REM\b/i.test(line);

export const lineOf = ({ lines }: Item, keyword: string): string[] | undefined =>
  lines.findLast(([first]) => first === keyword);

/** The `TEXMAN` lines, without that word. Only PNG images are used. */
function picturesOf(lines: string[][]): Map<string, PackedPicture> {
  const pictures = new Map<string, PackedPicture>();
  let picture: PackedPicture = { png: '', smooth: false };
  for (let i = 0; i < lines.length; i++) {
    const [keyword, value = ''] = lines[i];
    if (keyword === 'TEXTURE') pictures.set(value, (picture = { png: '', smooth: false }));
    else if (keyword === 'TEXTUREFILTER') picture.smooth = value === 'LINEAR';
    else if (keyword === 'TEXTUREDATA') {
      const pieces = lines.slice(i + 1, i + 1 + Math.max(0, looseNumber(value)));
      picture.png = tidyBase64(pieces.join(''));
      i += pieces.length;
    }
  }
  return new Map([...pictures].filter(([, { png }]) => png.startsWith('iVBOR')));
}

export function readFieldText(source: TextFile, warnings: Warnings): FieldText {
  const { lines, firstLine } = source;
  const settings = new Map<string, string[]>();
  const packs = new Map<string, TextFile>();
  const items: Item[] = [];
  const textureLines: string[][] = [];
  let item: Item | null = null;
  let skipUntil: string | null = null;
  for (let i = 0; i < lines.length; i++) {
    const words = isComment(lines[i]) ? [] : splitFields(lines[i]);
    if (!words.length) continue;
    const keyword = (words[0] = words[0].toUpperCase());
    if (skipUntil) skipUntil = keyword === skipUntil ? null : skipUntil;
    else if (keyword === 'PCK') {
      // Comments do not count toward a pack's length; blank lines do. A count of 0 takes all the rest.
      const first = i + 1;
      for (let wanted = looseNumber(words[2]) || Infinity; wanted > 0 && i + 1 < lines.length;)
        if (!isComment(lines[++i])) wanted--;
      if (!packs.has(words[1]))
        packs.set(words[1], { ...source, lines: lines.slice(first, i + 1), firstLine: firstLine + first });
    } else if (ITEMS.has(keyword)) items.push((item = { kind: keyword, line: firstLine + i, lines: [] }));
    else if (keyword === 'END') item = null;
    else if (item) item.lines.push(words);
    else if (keyword === 'ENDF') break;
    else if (keyword === 'TEXMAN') textureLines.push(words.slice(1));
    else if (SKIPPED_BLOCKS.has(keyword)) skipUntil = `END${keyword}`;
    else if (SETTINGS.has(keyword)) settings.set(keyword, words);
    else warnings.add(firstLine + i, 'warning.unknownLine', { word: quote(keyword) });
  }
  return { settings, packs, items, pictures: picturesOf(textureLines) };
}
