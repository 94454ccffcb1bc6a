import { toWorld } from '../../geometry/attitude';
import { include, type Bounds } from '../../geometry/bounds';
import { polygonNormal } from '../../geometry/polygon';
import { clamp } from '../../geometry/scalar';
import { applyTo, compose, IDENTITY, placed, type Transform } from '../../geometry/transform';
import { add, dot, normalize, type Vec3 } from '../../geometry/vec3';
import { ModelBuilder } from '../../model/mesh/builder';
import { FaceFlag, type Model } from '../../model/mesh/model';
import type { Assets } from '../assets';
import { counter } from '../../model/limits';
import { quote, Warnings } from '../warnings';
import { readBlocks, ZONE_STATEMENTS, type ZoneBlock } from './blocks';
import { ZoneGround } from './ground';
import type { ZonePolygon } from './polygon';
import { METRES_PER_UNIT, rotation, times, toGame, toGameAxes } from './space';
import { projectedUvs, ZoneTextures } from './textures';
import { polygonColours, zoneColour } from './tint';
import { waterPolygons } from './water';

const GROUND_MESH = /^HeightMap(Ground|Underwater)$/i;

/** The line that opens a mesh's group; OpenZone skips whatever stands before it. */
const mshStart = (lines: string[]): number => lines.findIndex((line) => /^\s*group\s*$/i.test(line));

/** Neither has a signature. A scene has zone statements, or opens with a block that no mesh opens with. */
export function zoneFormatOf(lines: string[]): 'msh' | 'scn' | null {
  const words = lines.map((line) => /\S+/.exec(line)?.[0].toLowerCase()).filter((word) => word !== undefined);
  const opensScene = ZONE_STATEMENTS.has(words[0]) || /^(mesh|light|script|meshlibraryreference)$/.test(words[0]);
  if (
    (opensScene && (words.includes('end') || words.length === 1 || ZONE_STATEMENTS.has(words[1]))) ||
    words.includes('zonetype')
  )
    return 'scn';
  return mshStart(lines) >= 0 ? 'msh' : null;
}

/** A polygon or a light, with its blocks' transforms applied; still in the file's axes. */
type Piece = { polygon: ZonePolygon } | { light: Vec3; block: ZoneBlock };

function dropped(pieces: Piece[], origin: Vec3, ground: ZoneGround): Piece[] {
  const corners = pieces.flatMap((piece) => ('polygon' in piece ? piece.polygon.corners : []));
  const lowest = corners.reduce((least, corner) => Math.min(least, corner[2]), Infinity);
  const heights = corners
    .filter((corner) => corner[2] < lowest + 0.01)
    .flatMap((corner) => ground.heightAt(corner) ?? []);
  if (!heights.length) return pieces;
  const rise = heights.reduce((a, b) => Math.min(a, b)) - origin[2];
  const move = (point: Vec3): Vec3 => add(point, [0, 0, rise]);
  return pieces.map((piece) =>
    'polygon' in piece
      ? { polygon: { ...piece.polygon, corners: piece.polygon.corners.map(move) } }
      : { ...piece, light: move(piece.light) },
  );
}

/** Everything in the file, with what it takes from the library, as one list. */
function piecesOf(file: ZoneBlock, assets: Assets, warnings: Warnings): Piece[] {
  const ground = new ZoneGround(file.statements, warnings);
  const library = new Map<string, ZoneBlock | null>();
  // References can multiply a small file without end.
  const count = counter('polygonsAndBlocks');

  function referredBy({ reference, line }: ZoneBlock, open: string[]): ZoneBlock[] {
    const key = reference.toLowerCase();
    if (!library.has(key)) {
      const lines = assets.libraryMesh(reference);
      library.set(key, lines && readBlocks(lines, mshStart(lines), warnings.within(reference)));
    }
    const mesh = open.includes(key) ? null : library.get(key);
    if (!mesh)
      warnings.add(open.length ? 0 : line, open.includes(key) ? 'zone.meshLoop' : 'zone.meshMissing', {
        mesh: quote(reference),
      });
    return mesh ? [mesh] : [];
  }

  // Sizes multiply by axis apart from the rotations, as in OpenZone, so nothing is sheared.
  function walk(block: ZoneBlock, parent: Transform, parentSize: Vec3, open: string[]): Piece[] {
    count(1 + block.polygons.length);
    const frame = compose(parent, placed(times(parentSize, block.location), rotation(block.heading)));
    const size = times(parentSize, block.size);
    if (block.kind === 'light') return [{ light: frame.position, block }];
    if (block.kind === 'meshlibraryreference') {
      const inner = referredBy(block, open).flatMap((mesh) =>
        walk(mesh, frame, size, [...open, block.reference.toLowerCase()]),
      );
      return block.gravity && !open.length ? dropped(inner, frame.position, ground) : inner;
    }
    const isGround = GROUND_MESH.test(block.name);
    if (isGround && block.polygons.length) ground.isMeshed = true;
    const own = block.polygons.map((polygon) => ({
      polygon: {
        ...polygon,
        line: open.length ? 0 : polygon.line,
        invisible: polygon.invisible || (isGround && ground.hides(polygon.tag)),
        corners: polygon.corners.map((corner) => applyTo(frame, times(size, corner))),
        uvs: polygon.uvs ?? projectedUvs(polygon.corners),
        normals: polygon.normals?.map((normal) => toWorld(frame, normal)) ?? null,
      },
    }));
    return [...own, ...block.children.flatMap((child) => walk(child, frame, size, open))];
  }

  const pieces = walk(file, IDENTITY, [1, 1, 1], []);
  return [
    ...pieces,
    ...[...ground.polygons(), ...waterPolygons(file.statements, warnings)].map((polygon) => ({ polygon })),
  ];
}

export function readZone(lines: string[], format: 'msh' | 'scn', assets: Assets): Model {
  const warnings = new Warnings();
  const builder = new ModelBuilder();
  const textures = new ZoneTextures(assets, warnings);
  const source: { triangles: number; bounds: Bounds | null } = { triangles: 0, bounds: null };
  const file = readBlocks(lines, format === 'msh' ? mshStart(lines) : 0, warnings);

  for (const piece of piecesOf(file, assets, warnings)) {
    const points = 'light' in piece ? [piece.light] : piece.polygon.corners;
    if (!points.every((point) => point.every((value) => Math.abs(value) < 1e12))) {
      warnings.add(0, 'zone.badSize');
    } else if ('light' in piece) {
      const { colour, radius, flicker } = piece.block;
      builder.addLight({
        position: toGame(piece.light),
        colour: zoneColour(colour),
        node: 0,
        radius: clamp(radius, 0, 1e6) * METRES_PER_UNIT,
        flicker: clamp(flicker / 100, 0, 1),
      });
    } else {
      const { polygon } = piece;
      source.triangles += points.length - 2;
      source.bounds = points.reduce(include, source.bounds);
      if (polygon.invisible) continue;
      const corners = points.map(toGame);
      const facing = polygonNormal(corners);
      // Many stored normals oppose their face or lie in it; those give way to the face's own.
      const normals = polygon.normals
        ?.map((normal) => normalize(toGameAxes(normal)))
        .map((normal) => (dot(normal, facing) > 0.1 ? normal : facing));
      const picture = textures.of(polygon);
      builder.addPolygon({
        corners,
        normals,
        colours: polygonColours(polygon, picture !== null),
        ...(picture && { flags: FaceFlag.textured, texture: { picture, uvs: polygon.uvs ?? projectedUvs(points) } }),
      });
    }
  }
  return { ...builder.finish(format, warnings.list()), source };
}
