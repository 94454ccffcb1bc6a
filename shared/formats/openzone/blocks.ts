import { vec3At, type Vec3 } from '../../geometry/vec3';
import type { MessageCode } from '../../model/message';
import { quote, type Warnings } from '../warnings';
import { readPolygon, splitArguments, zoneFlag, zoneNumber, type ZonePolygon } from './polygon';

/** A line that is about the whole scene. */
export interface ZoneStatement {
  keyword: string;
  fields: string[];
  line: number;
}

export interface ZoneBlock {
  line: number;
  /** The library mesh that a reference stands for, and whether it is set on the ground. */
  reference: string;
  gravity: boolean;
  /** The file's own; empty in its blocks. */
  statements: ZoneStatement[];
  kind: string;
  name: string;
  location: Vec3;
  /** Degrees about each axis. */
  heading: Vec3;
  size: Vec3;
  /** A light's, as `$AABBGGRR`. */
  colour: number;
  /** A light's too; the flicker is a percentage. */
  radius: number;
  flicker: number;
  polygons: ZonePolygon[];
  children: ZoneBlock[];
}

const READ_BLOCKS = new Set(['group', 'mesh', 'light', 'hotspot', 'modelorigin', 'meshlibraryreference']);
const UNDRAWN_BLOCKS = new Map<string, MessageCode>([
  ['creaturelibraryreference', 'zone.creatures'],
  ['script', 'zone.scripts'],
]);
const UNUSED_STATEMENTS = new Set('count category decimalseparator insertmesh sqlref doorref objectref'.split(' '));
export const ZONE_STATEMENTS = new Set(
  `longname shortname zonetype creature elevationgrid elevationgridheights elevationgridvisible textureset landtex
   underwatertex extramesh bound bound2 zoneplane sound water water2`.split(/\s+/),
);
const VECTORS = new Map<string, 'location' | 'heading' | 'size'>([
  ['loc', 'location'],
  ['heading', 'heading'],
  ['size', 'size'],
]);
const DEEPEST = 64;

const newBlock = (kind: string, line: number): ZoneBlock => ({
  line,
  reference: '',
  gravity: true,
  statements: [],
  kind,
  name: '',
  location: [0, 0, 0],
  heading: [0, 0, 0],
  size: [1, 1, 1],
  colour: 0xffffff,
  radius: 100,
  flicker: 0,
  polygons: [],
  children: [],
});

/** False if the statement is unknown or its values are bad. */
function readStatement(block: ZoneBlock, keyword: string, rest: string, line: number): boolean {
  if (UNDRAWN_BLOCKS.has(block.kind)) return true;
  const shape = /^(triangle|rectangle)(tex)?$/.exec(keyword);
  const vector = VECTORS.get(keyword);
  if (shape) {
    const polygon = readPolygon(splitArguments(rest), shape[1] === 'triangle' ? 3 : 4, Boolean(shape[2]), line);
    if (!polygon) return false;
    block.polygons.push(polygon);
  } else if (vector) {
    const values = vec3At(splitArguments(rest).map(zoneNumber), 0);
    if (!values.every(Number.isFinite)) return false;
    block[vector] = values;
  } else if (keyword === 'name') block.name = rest;
  else if (keyword === 'color') block.colour = zoneNumber(rest) >>> 0;
  else if (keyword === 'radius' || keyword === 'flicker') block[keyword] = zoneNumber(rest) || 0;
  else if (keyword === 'meshobject') block.reference = rest;
  else if (keyword === 'gravity') block.gravity = zoneFlag(rest);
  else if (ZONE_STATEMENTS.has(keyword) && block.kind === 'file')
    block.statements.push({ keyword, fields: splitArguments(rest), line });
  else return UNUSED_STATEMENTS.has(keyword);
  return true;
}

/** The blocks from `lines[first]` on, as the children of one nameless block. */
export function readBlocks(lines: string[], first: number, warnings: Warnings): ZoneBlock {
  const open = [newBlock('file', 0)];
  for (let i = first; i < lines.length; i++) {
    const [, word, rest] = /^(\S+)\s*(.*)$/s.exec(lines[i].trim()) ?? [];
    if (!word) continue;
    const keyword = word.toLowerCase();
    const block = open[open.length - 1];
    // A script's parameters may have any name.
    if (block.kind !== 'script' && (READ_BLOCKS.has(keyword) || UNDRAWN_BLOCKS.has(keyword))) {
      const child = newBlock(keyword, i + 1);
      if (open.length > DEEPEST) warnings.add(i + 1, 'zone.tooDeep', { most: DEEPEST });
      else block.children.push(child);
      const undrawn = UNDRAWN_BLOCKS.get(keyword);
      if (undrawn) warnings.add(i + 1, undrawn);
      open.push(child);
    } else if (keyword === 'end') {
      if (open.length > 1) open.pop();
    } else if (keyword === '3dsfilename') {
      warnings.add(i + 1, 'zone.3ds');
    } else if (!readStatement(block, keyword, rest, i + 1)) {
      warnings.add(i + 1, 'warning.unknownLine', { word: quote(word) });
    }
  }
  if (open.length > 1) warnings.add(lines.length, 'zone.endsInBlock');
  return open[0];
}
