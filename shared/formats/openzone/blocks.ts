import { vec3At, type Vec3 } from '../../geometry/vec3';
import { quote, type Warnings } from '../problems';
import { readPolygon, splitArguments, zoneNumber, type ZonePolygon } from './polygon';

export interface ZoneBlock {
  kind: string;
  name: string;
  location: Vec3;
  /** Degrees about each axis. */
  heading: Vec3;
  size: Vec3;
  /** A light's, as `$AABBGGRR`. */
  colour: number;
  polygons: ZonePolygon[];
  children: ZoneBlock[];
}

const READ_BLOCKS = new Set(['group', 'mesh', 'light', 'hotspot', 'modelorigin']);
const UNDRAWN_BLOCKS = new Set(['meshlibraryreference', 'creaturelibraryreference', 'script']);
const UNUSED_STATEMENTS = new Set(['count', 'category', 'radius', 'flicker', 'decimalseparator']);
const VECTORS = new Map<string, 'location' | 'heading' | 'size'>([
  ['loc', 'location'],
  ['heading', 'heading'],
  ['size', 'size'],
]);
const DEEPEST = 64;

const newBlock = (kind: string): ZoneBlock => ({
  kind,
  name: '',
  location: [0, 0, 0],
  heading: [0, 0, 0],
  size: [1, 1, 1],
  colour: 0xffffff,
  polygons: [],
  children: [],
});

/** False if the statement is unknown or its values are bad. */
function readStatement(block: ZoneBlock, keyword: string, rest: string): boolean {
  const shape = /^(triangle|rectangle)(tex)?$/.exec(keyword);
  const vector = VECTORS.get(keyword);
  if (shape) {
    const polygon = readPolygon(splitArguments(rest), shape[1] === 'triangle' ? 3 : 4, Boolean(shape[2]));
    if (!polygon) return false;
    block.polygons.push(polygon);
  } else if (vector) {
    const values = vec3At(splitArguments(rest).map(zoneNumber), 0);
    if (!values.every(Number.isFinite)) return false;
    block[vector] = values;
  } else if (keyword === 'name') block.name = rest;
  else if (keyword === 'color') block.colour = zoneNumber(rest) >>> 0;
  else return UNUSED_STATEMENTS.has(keyword) || UNDRAWN_BLOCKS.has(block.kind);
  return true;
}

/** The blocks from `lines[first]` on, as the children of one nameless block. */
export function readBlocks(lines: string[], first: number, warnings: Warnings): ZoneBlock {
  const open = [newBlock('file')];
  for (let i = first; i < lines.length; i++) {
    const [, word, rest] = /^(\S+)\s*(.*)$/s.exec(lines[i].trim()) ?? [];
    if (!word) continue;
    const keyword = word.toLowerCase();
    const block = open[open.length - 1];
    if (READ_BLOCKS.has(keyword) || UNDRAWN_BLOCKS.has(keyword)) {
      const child = newBlock(keyword);
      if (open.length > DEEPEST) warnings.add(i + 1, `blocks nested more than ${DEEPEST} deep are left out`);
      else block.children.push(child);
      if (UNDRAWN_BLOCKS.has(keyword)) warnings.add(i + 1, `${word} objects are not drawn`);
      open.push(child);
    } else if (keyword === 'end') {
      if (open.length > 1) open.pop();
    } else if (!readStatement(block, keyword, rest)) {
      warnings.add(i + 1, `${quote(word)} line not understood, passed over`);
    }
  }
  if (open.length > 1) warnings.add(lines.length, 'the file ends inside a block');
  return open[0];
}
