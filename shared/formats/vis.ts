import * as v from 'valibot';
import { FormatError } from '../model/errors';
import { ByteReader, textBytes } from './bytes';
import { quote } from './warnings';

const byte = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255));
const word = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(65_535));

export const VisAreaSchema = v.object({
  title: v.string(),
  path: v.string(),
  layer: byte,
  active: v.boolean(),
  protected: v.boolean(),
});

/** All of a World.vis but its areas. */
export const WorldSchema = v.object({
  title: v.string(),
  description: v.string(),
  worldSets: v.array(v.pipe(word, v.minValue(1))),
  /** `NAME=PATH` */
  tags: v.array(v.string()),
  /** Rules for copying scenery from CD to a cache. */
  boosters: v.array(
    v.object({
      active: v.boolean(),
      cacheKilobytes: word,
      cleanup: byte,
      update: byte,
      source: v.string(),
      cache: v.string(),
    }),
  ),
});

export type VisArea = v.InferOutput<typeof VisAreaSchema>;
export type World = v.InferOutput<typeof WorldSchema>;
export type Vis = World & { areas: VisArea[] };

export const LAYERS = { 10: 'global', 20: 'regional', 30: 'local', 40: 'asdLow', 50: 'asdHigh' } as const;

/** Where the header keeps each section's offset, in the order that the sections are written. */
const OFFSET_AT = { title: 4, description: 6, worldSets: 8, tags: 14, areas: 10, boosters: 12 };
const TITLE_LENGTH = 30;
const DESCRIPTION_LENGTH = 255;
/** The header, and a scenery program that does nothing. */
const OPENING = `\0\0MR${'\0'.repeat(28)}\x76\0\0\0`;

export const isVis = (bytes: Uint8Array): boolean =>
  bytes[2] === 0x4d && bytes[3] === 0x52 && bytes.subarray(4, 32).includes(0);

export function readVis(bytes: Uint8Array): Vis {
  if (!isVis(bytes)) throw new FormatError('vis.unknownFormat');
  const file = new ByteReader(bytes);
  /** False if the section is absent. */
  const enter = (section: keyof Vis): boolean => file.seek(file.seek(OFFSET_AT[section]).u16()).at > 0;

  function list<Item>(section: keyof Vis, read: () => Item): Item[] {
    const items: Item[] = [];
    for (let opcode = enter(section) && file.u8(); opcode; opcode = file.u8()) {
      if (opcode !== 1) throw new FormatError('vis.badRecord', { section, byte: file.at - 1 });
      items.push(read());
    }
    return items;
  }

  const worldSets: number[] = [];
  for (let id = enter('worldSets') && file.u16(); id; id = file.u16()) worldSets.push(id);
  return {
    title: enter('title') ? file.text().trimEnd() : '',
    description: enter('description') ? file.text() : '',
    worldSets,
    tags: list('tags', () => file.text()),
    areas: list('areas', () => {
      const layer = file.u8();
      const flags = file.u8();
      const path = file.text();
      const title = file.text();
      return { title, path, layer, active: (flags & 1) > 0, protected: (flags & 2) > 0 };
    }),
    boosters: list('boosters', () => ({
      active: file.u8() > 0,
      cacheKilobytes: file.u16(),
      cleanup: file.u8(),
      update: file.u8(),
      source: file.text(),
      cache: file.text(),
    })),
  };
}

const u8 = (...values: (number | boolean)[]): string => String.fromCharCode(...values.map(Number));
const u16 = (value: number): string => u8(value & 255, value >> 8);
const records = (items: string[]): string => `${items.map((item) => u8(1) + item).join('')}\0`;

function ended(text: string): string {
  if (/[^ -\xff\t\r\n]/.test(text)) throw new FormatError('vis.badCharacters', { text: quote(text) });
  return `${text}\0`;
}

/** In the layout of the SDK's listing. */
function layOut({ title, description, worldSets, tags, areas, boosters }: Vis): Uint8Array {
  const sections: Record<keyof Vis, string> = {
    title: ended(title.slice(0, TITLE_LENGTH).padEnd(TITLE_LENGTH)),
    description: ended(description.slice(0, DESCRIPTION_LENGTH)).padEnd(DESCRIPTION_LENGTH + 1, '\0'),
    worldSets: [...worldSets, 0].map(u16).join(''),
    tags: records(tags.map(ended)),
    areas: records(
      areas.map(
        (area) =>
          u8(area.layer, Number(area.active) + 2 * Number(area.protected)) +
          ended(area.path) +
          ended(area.title.slice(0, TITLE_LENGTH)),
      ),
    ),
    boosters: records(
      boosters.map(
        ({ active, cacheKilobytes, cleanup, update, source, cache }) =>
          u8(active) + u16(cacheKilobytes) + u8(cleanup, update) + ended(source) + ended(cache),
      ),
    ),
  };
  const bytes = textBytes(OPENING + Object.values(sections).join(''));
  if (bytes.length > 0xffff) throw new FormatError('vis.tooLarge');
  let offset = OPENING.length;
  for (const [name, text] of Object.entries(sections)) {
    bytes.set(textBytes(u16(offset)), OFFSET_AT[name as keyof Vis]);
    offset += text.length;
  }
  bytes.set(textBytes(u16(offset)));
  return bytes;
}

const contentOf = ({ title, description, worldSets, tags, areas, boosters }: Vis): string =>
  JSON.stringify([
    title,
    description,
    worldSets,
    tags,
    boosters,
    areas.map((area) => [area.title, area.path, area.layer, area.active, area.protected]),
  ]);

/** If nothing differs from the file that it was read from, that file's own padding and order are kept too. */
export const writeVis = (vis: Vis, original?: Uint8Array): Uint8Array =>
  original && contentOf(readVis(original)) === contentOf(vis) ? original : layOut(vis);
