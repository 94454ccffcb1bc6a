import { include, type Bounds } from '../../geometry/bounds';
import { clamp, mix, modulo } from '../../geometry/scalar';
import { add, addScaled, normalize, scale, subtract, UP, vec3At, type Vec3 } from '../../geometry/vec3';
import { FormatError } from '../../model/errors';
import { FaceFlag, type Model, type Surface, type Textures } from '../../model/mesh/model';
import { ImageCache, type Assets } from '../assets';
import { Warnings } from '../warnings';
import { readSrtFile, type DrawCall, type RenderState, type SrtFile } from './container';

/** The file has no unit. Sample trees are of a size that suggests feet. */
const METRES_PER_UNIT = 0.3048;
/** For a tree whose textures are missing. */
const BARK: Vec3 = [112, 88, 66];
const FOLIAGE: Vec3 = [86, 132, 62];
/** At full sway the top leans by this share of the tree's height. */
const LEAN = 0.07;
const SWING = 0.025;
const FLUTTER = 0.006;
const MOST_BILLBOARDS = 64;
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
  /** How its branch swings: a direction, longer toward the branch's tip, and a phase that the whole branch shares. */
  swing: number[];
  /** How freely a leaf moves, 0 to 1. */
  looseness: number;
  /** See `Surface`. */
  coarser: number[];
}

/** SpeedTree packs a direction into one number, four bits to an axis. */
const unpacked = (value: number): Vec3 =>
  vec3At(
    [16, 1, 1 / 16].map((key) => modulo(value / key, 1) * 2 - 1),
    0,
  );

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
    // A weight and a packed direction, for a branch and then for the branch that grows from it.
    const [weight = 0, way = 0, twigWeight = 0, twigWay = 0] = read(i, 'branchWind');
    const [looseness = 0.5] = read(i, 'extraWind');
    const lodPosition = read(i, 'lodPosition');
    const [lodScale = 1] = read(i, 'cardLodScale');
    const numbers = [u, v, occlusion, weight, way, twigWeight, twigWay, looseness, lodScale];
    if (![...position, ...normal, ...card, ...lodPosition, ...numbers].every(Number.isFinite)) return null;
    const [right = 0, up = 0, depth = 0] = card;
    const isWood = state.geometry
      ? state.geometry === 'branch' || state.geometry === 'rigid mesh'
      : !hint || hint > 3.5;
    const shift = add(
      lodPosition.length === 3 ? subtract(vec3At(lodPosition, 0), vec3At(position, 0)) : [0, 0, 0],
      scale([right, up, depth], state.hasFixedCards ? lodScale - 1 : 0),
    );
    const swing = addScaled(scale(unpacked(way), clamp(weight, 0, 1)), unpacked(twigWay), clamp(twigWeight, 0, 1) / 2);
    return {
      swing: [...toGame(swing), way],
      coarser: [...scale(toGame(shift), METRES_PER_UNIT), lodScale],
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
      looseness: isWood ? 0 : clamp(looseness, 0, 1),
    };
  });
}

/** One card for each view, about the tree's middle. */
function billboardCorners({ billboards: { width, top, bottom, views }, isFlipped }: SrtFile): Corner[] {
  const half = [width / 2, (top - bottom) / 2].map((side) => side * METRES_PER_UNIT);
  return views.flatMap(({ box: [u, v, across, down], isRotated }, i) => {
    const turn = (2 * Math.PI * i) / views.length;
    return [0, 1, 3, 0, 3, 2].map((corner): Corner => {
      const [x, y] = [corner & 1, corner >> 1];
      const level = v + down * (isRotated ? x : y);
      return {
        position: [0, ((top + bottom) / 2) * METRES_PER_UNIT, 0],
        normal: [Math.cos(turn), 0, Math.sin(turn)],
        uv: [u + across * (isRotated ? y : x), isFlipped ? 1 - level : level],
        card: [(2 * x - 1) * half[0], (2 * y - 1) * half[1]],
        isWood: false,
        shade: [1, 1, 1],
        swing: [0, 0, 0, 0],
        looseness: 0,
        coarser: [0, 0, 0, Math.cos(Math.PI / views.length) - 1e-4],
      };
    });
  });
}

function surfaceOf(corners: Corner[], picture: Textures | null, height: number, flags = 0): Surface {
  const count = corners.length;
  const [positions, normals, uvs, motion, branch, coarser] = [3, 3, 2, 4, 4, 4].map(
    (size) => new Float32Array(count * size),
  );
  const colours = new Uint8Array(count * 4).fill(255);
  const tags = new Uint16Array(count * 2);
  corners.forEach(({ position, normal, uv, card, isWood, shade, looseness, swing, coarser: next }, i) => {
    branch.set([...scale(vec3At(swing, 0), SWING * height), swing[3]], i * 4);
    coarser.set(next, i * 4);
    const paint = picture ? [255, 255, 255] : isWood ? BARK : FOLIAGE;
    positions.set(position, i * 3);
    normals.set(normal, i * 3);
    uvs.set(uv, i * 2);
    motion.set([...card, LEAN * height * clamp(position[1] / height, 0, 1) ** 2, FLUTTER * height * looseness], i * 4);
    colours.set(
      paint.map((channel, c) => clamp(channel * shade[c], 0, 255)),
      i * 4,
    );
    tags[i * 2 + 1] = FaceFlag.doubleSided | FaceFlag.textured | flags;
  });
  return { layer: 'solid', positions, normals, colours, tags, picture, uvs, plant: { motion, branch, coarser } };
}

/** Each level of detail as a model, with one surface for each texture. */
export function readTree(bytes: Uint8Array, assets: Assets): Model {
  const file = readSrtFile(bytes);
  if (!file.levels.length) throw new FormatError('tree.noGeometry');
  const warnings = new Warnings();
  const images = new ImageCache(assets, warnings);
  if (file.axes) warnings.add(0, 'tree.axes', { axes: file.axes });

  const pictures = new Map<string, Textures | null>();
  function pictureOf({ texture, isOpaque }: Pick<RenderState, 'texture' | 'isOpaque'>): Textures | null {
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
    const drawn = Map.groupBy(
      calls.filter(({ state }) => state.name !== 'COLLISION'),
      ({ state }) => pictureOf(state),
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
  const { views, texture, from } = file.billboards;
  const cards = views.length <= MOST_BILLBOARDS ? billboardCorners(file) : [];
  const isSound =
    cards.length > 0 && cards.every(({ position, uv, card }) => [...position, ...uv, ...card].every(Number.isFinite));
  const picture = isSound ? pictureOf({ texture, isOpaque: false }) : null;
  if (picture)
    levels.push({
      model: {
        ...finest,
        surfaces: [surfaceOf(cards, picture, height, FaceFlag.billboard)],
        source: { ...finest.source, triangles: 2 },
      },
      from: LOD_REACH * Math.max(from * METRES_PER_UNIT || 0, 1.2 * far),
    });
  return { ...finest, levels, warnings: warnings.list() };
}
