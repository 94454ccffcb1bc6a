import { include, type Bounds } from '../../geometry/bounds';
import { clamp, mix } from '../../geometry/scalar';
import { add, normalize, scale, UP, vec3At, type Vec3 } from '../../geometry/vec3';
import { groupBy } from '../../model/collections';
import { FormatError } from '../../model/errors';
import { FaceFlag, type Model, type Surface, type Textures } from '../../model/mesh/model';
import { ImageCache, type Assets } from '../assets';
import { Warnings } from '../warnings';
import { readSrtFile, type DrawCall, type SrtFile } from './container';

/** The file has no unit. Sample trees are of a size that suggests feet. */
const METRES_PER_UNIT = 0.3048;
/** For a tree whose textures are missing. */
const BARK: Vec3 = [112, 88, 66];
const FOLIAGE: Vec3 = [86, 132, 62];
/** At full sway the top leans by this share of the tree's height. */
const LEAN = 0.07;
const FLUTTER = 0.012;
/** The file's own distances suit a walker's view; Hotwash is mostly seen from farther off, through a longer lens. */
const LOD_REACH = 2;

interface Corner {
  position: Vec3;
  normal: Vec3;
  uv: number[];
  /** Right and up on the screen, in metres. */
  card: number[];
  isWood: boolean;
  shade: Vec3;
  /** How loosely its branch hangs, 0 to 1. */
  looseness: number;
}

function cornersOf({ state, vertices, read }: DrawCall, { axes, isFlipped }: SrtFile): (Corner | null)[] {
  const isYUp = axes === 1 || axes === 3;
  const toGame = ([x, y, z]: Vec3): Vec3 => (isYUp ? [x, y, -z] : [x, z, y]);
  return Array.from({ length: vertices }, (_, i) => {
    const position = read(i, 'position');
    const normal = read(i, 'normal');
    const card = read(i, 'cardCorner');
    const [u = 0, v = 0] = read(i, 'uv');
    const [occlusion = 1] = read(i, 'occlusion');
    const [hint] = read(i, 'hint');
    const [wind = 0] = read(i, 'branchWind');
    if (![...position, ...normal, ...card, u, v, occlusion, wind].every(Number.isFinite)) return null;
    const [right = 0, up = 0, depth = 0] = card;
    const isWood = state.geometry
      ? state.geometry === 'branch' || state.geometry === 'rigid mesh'
      : !hint || hint > 3.5;
    return {
      position: scale(
        toGame(add(vec3At(position, 0), state.hasFixedCards ? [right, up, depth] : [0, 0, 0])),
        METRES_PER_UNIT,
      ),
      normal: normal.length === 3 ? normalize(toGame(vec3At(normal, 0))) : UP,
      uv: [u, isFlipped ? 1 - v : v],
      card: state.hasFixedCards ? [0, 0] : [right * METRES_PER_UNIT, up * METRES_PER_UNIT],
      isWood,
      // Full occlusion would be black; some daylight reaches everywhere.
      shade: scale(vec3At(state.tint, 0), mix(0.45, 1, clamp(occlusion, 0, 1))),
      looseness: isWood ? 0 : 0.5 + 0.5 * clamp(wind, 0, 1),
    };
  });
}

function surfaceOf(corners: Corner[], picture: Textures | null, height: number): Surface {
  const count = corners.length;
  const [positions, normals, uvs, motion] = [3, 3, 2, 4].map((size) => new Float32Array(count * size));
  const colours = new Uint8Array(count * 4).fill(255);
  const tags = new Uint16Array(count * 2);
  corners.forEach(({ position, normal, uv, card, isWood, shade, looseness }, i) => {
    const paint = picture ? [255, 255, 255] : isWood ? BARK : FOLIAGE;
    positions.set(position, i * 3);
    normals.set(normal, i * 3);
    uvs.set(uv, i * 2);
    motion.set([...card, LEAN * height * clamp(position[1] / height, 0, 1) ** 2, FLUTTER * height * looseness], i * 4);
    colours.set(
      paint.map((channel, c) => clamp(channel * shade[c], 0, 255)),
      i * 4,
    );
    tags[i * 2 + 1] = FaceFlag.doubleSided | FaceFlag.plant | FaceFlag.textured;
  });
  return { layer: 'solid', positions, normals, colours, tags, picture, uvs, motion };
}

/** Each level of detail as a model, with one surface for each texture. */
export function readTree(bytes: Uint8Array, assets: Assets): Model {
  const file = readSrtFile(bytes);
  if (!file.levels.length) throw new FormatError('tree.noGeometry');
  const warnings = new Warnings();
  const images = new ImageCache(assets, warnings);
  if (file.axes) warnings.add(0, 'tree.axes', { axes: file.axes });

  const pictures = new Map<string, Textures | null>();
  function pictureOf({ state: { texture, isOpaque } }: DrawCall): Textures | null {
    const key = `${isOpaque}${texture}`;
    if (!pictures.has(key)) {
      const image = texture ? images.get(texture, 0) : null;
      const rgba = image && isOpaque ? image.rgba.map((value, i) => (i % 4 === 3 ? 255 : value)) : image?.rgba;
      pictures.set(key, image && rgba ? { frames: [{ ...image, rgba }], seconds: 0 } : null);
    }
    return pictures.get(key) ?? null;
  }

  function trianglesOf(call: DrawCall): Corner[] {
    const corners = cornersOf(call, file);
    const kept: Corner[] = [];
    for (let i = 0; i < call.indices.length; i += 3) {
      const a = corners[call.indices[i]];
      const b = corners[call.indices[i + 1]];
      const c = corners[call.indices[i + 2]];
      if (a && b && c) kept.push(a, b, c);
      else warnings.add(0, 'tree.badTriangle');
    }
    return kept;
  }

  let height = 0;
  const [finest, ...coarser] = file.levels.map((calls): Model => {
    const drawn = groupBy(
      calls.filter(({ state }) => state.name !== 'COLLISION'),
      pictureOf,
    );
    const groups = [...drawn]
      .map(([picture, own]) => ({ picture, corners: own.flatMap(trianglesOf) }))
      .filter(({ corners }) => corners.length);
    let [bounds, inFile]: (Bounds | null)[] = [null, null];
    for (const { corners } of groups) for (const { position } of corners) bounds = include(bounds, position);
    for (const { vertices, read } of calls) {
      for (let i = 0; i < vertices; i++) {
        const position = vec3At(read(i, 'position'), 0);
        if (position.every(Number.isFinite)) inFile = include(inFile, position);
      }
    }
    height ||= Math.max(bounds?.max[1] ?? 0, 0.1);
    return {
      format: 'srt',
      surfaces: groups.map(({ corners, picture }) => surfaceOf(corners, picture, height)),
      lights: [],
      nodes: [],
      bounds,
      source: { triangles: calls.reduce((sum, { indices }) => sum + indices.length / 3, 0), bounds: inFile },
      warnings: [],
    };
  });
  const [near, far] = file.lodRange?.map((range) => range * METRES_PER_UNIT) ?? [1.5 * height, 5 * height];
  const levels = coarser.map((model, i) => ({ model, from: LOD_REACH * mix(near, far, (i + 1) / coarser.length) }));
  return { ...finest, levels, warnings: warnings.list() };
}
