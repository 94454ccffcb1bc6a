import { lookAlong, toWorld } from '../geometry/attitude';
import { include, type Bounds } from '../geometry/bounds';
import { applyTo, IDENTITY } from '../geometry/transform';
import { add, subtract, UP, vec3At, type Vec3 } from '../geometry/vec3';
import { checkLimit, counter } from '../model/limits';
import { ModelBuilder } from '../model/mesh/builder';
import type { Colour, Model, ModelNode } from '../model/mesh/model';
import { poseNodes } from '../model/mesh/nodes';
import type { SrfFace, SrfMesh } from '../model/mesh/srf-mesh';
import { addSrfMesh, readColour, readSrfLines } from './srf';
import { readPlacement, turnAngles, type TextFile } from './text-file';
import { quote, Warnings } from './warnings';
import { looseNumber, looseVector, splitFields } from './words';

export interface DnmNode extends ModelNode {
  meshes: SrfMesh[];
}

interface OpenNode extends DnmNode {
  opener: string;
  children: string[];
  /** The last `COL`, and how many meshes stood before it. */
  paint?: { colour: Colour; meshes: number };
}

const ROD_HALF_WIDTH = 0.015;
/** No mesh holds these lines, so they end a pack whose count is too large. */
const AFTER_A_PACK = /^\s*(PCK|SRF)\s/i;
const UNUSED = new Set(['DYNAMODEL', 'NST', 'REL', 'NCH', 'NVT', 'REM']);

const plainFace = (corners: number[], colour: SrfFace['colour']): SrfFace => ({
  corners,
  colour,
  normal: [0, 0, 0],
  bright: false,
  light: false,
});

/** A `LIN` segment is a white square rod. */
function rod(from: Vec3, to: Vec3): SrfMesh {
  const axes = lookAlong(subtract(to, from), UP);
  const square = [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ].map(([x, y]) => toWorld(axes, [x * ROD_HALF_WIDTH, y * ROD_HALF_WIDTH, 0]));
  const vertices = [from, to].flatMap((end) => square.map((corner) => add(end, corner)));
  return {
    vertices,
    smooth: [],
    faces: square.map((_, i) => plainFace([i, (i + 1) % 4, ((i + 1) % 4) + 4, i + 4], [255, 255, 255, 255])),
  };
}

function addVertex(node: OpenNode, words: string[]): void {
  if (node.opener === 'LIN') return void node.meshes.push(rod(looseVector(words, 1), looseVector(words, 4)));
  const polygon = (node.meshes[0] ??= { vertices: [], smooth: [], faces: [plainFace([], [0, 0, 255, 255])] });
  polygon.faces[0]?.corners.push(polygon.vertices.push(looseVector(words, 1)) - 1);
}

/** False if the line is no part of a node. */
function readNodeLine(node: OpenNode, keyword: string, words: string[]): boolean {
  if (keyword === 'CLA') node.kind = looseNumber(words[1]);
  else if (keyword === 'POS') node.placement = readPlacement(words);
  else if (keyword === 'CNT') node.pivot = looseVector(words, 1);
  else if (keyword === 'PAX') node.spinAxis = looseVector(words, 1);
  else if (keyword === 'CLD') node.children.push(words[1]);
  else if (keyword === 'VTX' && node.opener !== 'SRF') addVertex(node, words);
  else if (keyword === 'STA' && words.length >= 8) {
    node.states.push({
      offset: looseVector(words, 1),
      attitude: turnAngles(words, 4),
      visible: looseNumber(words[7]) !== 0,
    });
  } else if (keyword === 'COL') node.paint = { colour: readColour(words, 1), meshes: node.meshes.length };
  else return false;
  return true;
}

/** Copies, since other nodes may share a pack. */
const paintedMeshes = ({ meshes, paint }: OpenNode): SrfMesh[] =>
  meshes.map((mesh, i) =>
    paint && i < paint.meshes
      ? { ...mesh, faces: mesh.faces.map((face) => ({ ...face, colour: paint.colour })) }
      : mesh,
  );

/** Gives each node its parent, and orders them parents first. A link that would close a cycle is dropped. */
function linked(nodes: OpenNode[], singleRoot: boolean): DnmNode[] {
  const parents = new Map<OpenNode, OpenNode>();
  for (const parent of nodes.filter(({ children }) => children.length)) {
    const names = new Set(parent.children);
    const lineage = new Set<OpenNode>();
    for (let node: OpenNode | undefined = parent; node; node = parents.get(node)) lineage.add(node);
    for (const child of nodes) if (names.has(child.name) && !lineage.has(child)) parents.set(child, parent);
  }
  const [firstRoot, ...otherRoots] = nodes.filter((node) => !parents.has(node));
  if (singleRoot) for (const root of otherRoots) parents.set(root, firstRoot);
  const ordered = nodes.filter((node) => !parents.has(node));
  for (let i = 0; i < ordered.length; i++) {
    for (const child of nodes) if (parents.get(child) === ordered[i]) ordered.push(Object.assign(child, { parent: i }));
  }
  return ordered;
}

export function readDnmNodes(source: TextFile, warnings: Warnings): DnmNode[] {
  const { lines, firstLine } = source;
  const packs = new Map<string, SrfMesh>();
  const nodes: OpenNode[] = [];
  let node: OpenNode | null = null;
  let version = 0;
  const countUse = counter('verticesAndFaces');

  function meshNamed(name: string, line: number): SrfMesh[] {
    const key = name.toUpperCase();
    const file = packs.has(key) || !name ? null : source.sibling(name);
    if (file) packs.set(key, readSrfLines(file.lines, 1, warnings.within(name)));
    const mesh = packs.get(key);
    if (!mesh && name) warnings.add(line, 'dnm.meshMissing', { name: quote(name) });
    if (mesh) countUse(mesh.vertices.length + mesh.faces.length);
    return mesh ? [mesh] : [];
  }

  for (let i = 0; i < lines.length; i++) {
    const words = splitFields(lines[i]);
    const keyword = words[0]?.toUpperCase();
    if (!keyword || keyword[0] === '#' || UNUSED.has(keyword)) continue;
    // A rod has eight vertices and four faces.
    if (keyword === 'VTX') countUse(12);
    if (keyword === 'PCK') {
      const claimedEnd = Math.min(lines.length, i + 1 + Math.max(0, looseNumber(words[2])));
      let end = i + 1;
      while (end < claimedEnd && !AFTER_A_PACK.test(lines[end])) end++;
      const packed = lines.slice(i + 1, end);
      if (end < claimedEnd)
        warnings.add(firstLine + i, 'dnm.shortPack', { name: quote(words[1]), lines: packed.length });
      const key = words[1]?.toUpperCase();
      if (!packs.has(key)) packs.set(key, readSrfLines(packed, firstLine + i + 1, warnings));
      i += packed.length;
    } else if (keyword === 'SRF' || keyword === 'PLG' || keyword === 'LIN') {
      node = {
        opener: keyword,
        name: words[1] ?? '',
        parent: -1,
        kind: 0,
        placement: IDENTITY,
        pivot: [0, 0, 0],
        spinAxis: [1, 0, 0],
        states: [],
        meshes: [],
        children: [],
      };
      checkLimit('parts', nodes.push(node));
    } else if (keyword === 'END') {
      if (!node && nodes.length) break;
      node = null;
    } else if (keyword === 'DNMVER') version = looseNumber(words[1]);
    else if (node && keyword === 'FIL') node.meshes.push(...meshNamed(words[1] ?? '', firstLine + i));
    else if (!node || !readNodeLine(node, keyword, words))
      warnings.add(firstLine + i, 'warning.unknownLine', { word: quote(words[0]) });
  }
  for (const one of nodes) one.meshes = paintedMeshes(one);
  return linked(nodes, version === 0);
}

/** Of the parts that show at rest; of all, if none does. */
function boundsAtRest({ surfaces, lights, nodes }: Model): Bounds | null {
  let poses = poseNodes(nodes);
  if (!poses.some(Boolean)) poses = poseNodes(nodes.map((node) => ({ ...node, states: [] })));
  let bounds: Bounds | null = null;
  const add = (node: number, point: Vec3): void => {
    const pose = poses[node];
    if (pose) bounds = include(bounds, applyTo(pose, point));
  };
  for (const { positions, tags } of surfaces) {
    for (let corner = 0; corner < tags.length / 2; corner++) add(tags[corner * 2], vec3At(positions, corner * 3));
  }
  for (const { node, position } of lights) add(node, position);
  return bounds;
}

export function readDnm(source: TextFile): Model {
  const warnings = new Warnings();
  const builder = new ModelBuilder();
  const nodes = readDnmNodes(source, warnings).map(
    ({ meshes, name, parent, kind, placement, pivot, spinAxis, states }, node) => {
      for (const mesh of meshes) addSrfMesh(builder, mesh, { node });
      return { name, parent, kind, placement, pivot, spinAxis, states };
    },
  );
  const model = { ...builder.finish('dnm', warnings.list()), nodes };
  const bounds = boundsAtRest(model);
  return { ...model, bounds, source: { ...model.source, bounds } };
}
