import { FormatError } from '../../model/errors';
import { ByteReader, byteText } from '../bytes';
import { quote } from '../warnings';

/** By their ids in version 7. */
const PROPERTIES = [
  'position',
  'uv',
  'normal',
  'lodPosition',
  'hint',
  'cardCorner',
  'cardLodScale',
  'selfShadow',
  'branchWind',
  'extraWind',
  'windFlag',
  'leafAnchor',
  'bone',
  'seamUv',
  'seamDetailUv',
  'detailUv',
  'tangent',
  'lightMapUv',
  'occlusion',
] as const;

export type Property = (typeof PROPERTIES)[number];

const GEOMETRIES = ['branch', 'frond', 'leaf', 'facing leaf', 'rigid mesh'] as const;

export interface RenderState {
  name: string;
  texture: string;
  tint: number[];
  isOpaque: boolean;
  /** Null where the state holds several kinds, or the version does not say; each vertex's hint then does. */
  geometry: (typeof GEOMETRIES)[number] | 'grass' | null;
  /** Unreal Engine 4 mode gives a card's corner as an offset in the tree's own axes. */
  hasFixedCards: boolean;
  stride: number;
  /** Each property's format, and where in a vertex each of its components is. */
  declaration: Partial<Record<Property, { format: number; offsets: number[] }>>;
}

export interface DrawCall {
  state: RenderState;
  vertices: number;
  indices: number[];
  /** Empty if the declaration lacks the property. */
  read(vertex: number, property: Property): number[];
}

/** Pictures of the whole tree from evenly spaced sides, all in one texture. */
export interface Billboards {
  texture: string;
  width: number;
  top: number;
  bottom: number;
  /** Each one's u, v, width and height in the texture, and whether it lies on its side there. */
  views: { box: number[]; isRotated: boolean }[];
  /** The range from which they stand for the tree. */
  from: number;
}

export interface SrtFile {
  billboards: Billboards;
  axes: number;
  isFlipped: boolean;
  /** Where the finest and the coarsest level apply; null without a profile. */
  lodRange: [near: number, far: number] | null;
  /** The finest first. */
  levels: DrawCall[][];
}

interface Version {
  stringsAt: number;
  stateSize: number;
  declarationAt: number;
  properties: readonly (Property | null)[];
  strideAt: number;
  nameAt: number;
}

const SEVEN: Version = {
  stringsAt: 1440,
  stateSize: 720,
  declarationAt: 453,
  properties: PROPERTIES,
  strideAt: 700,
  nameAt: 704,
};
const SIX: Version = {
  stringsAt: 1420,
  stateSize: 680,
  declarationAt: 429,
  properties: ['position', 'normal', null, 'uv'],
  strideAt: 663,
  nameAt: 664,
};
const VERSIONS = new Map([
  ['SRT 07.0.0', SEVEN],
  ['SRT 06.0.0', SIX],
]);
const ABSENT = 255;
const UNREAL_MODE = 6;
/** By format: float, half float, byte. */
const WIDTHS = [4, 2, 1];

export const isSrt = (bytes: Uint8Array): boolean => /^SRT \d\d\./.test(byteText(bytes.subarray(0, 7)));

function readState(record: ByteReader, version: Version, strings: string[]): RenderState {
  const { bytes } = record;
  const stride = bytes[version.strideAt];
  const declaration: RenderState['declaration'] = {};
  version.properties.forEach((property, id) => {
    const entry = bytes.subarray(version.declarationAt + 13 * id);
    const format = entry[0];
    const offsets = [0, 1, 2, 3].filter((i) => entry[1 + i] !== ABSENT).map((i) => entry[9 + i]);
    if (property && offsets.length && offsets.every((offset) => offset + WIDTHS[format] <= stride))
      declaration[property] = { format, offsets };
  });
  const text = (at: number): string => strings[record.seek(at).u32()] ?? '';
  const common = { name: text(version.nameAt), texture: text(0), stride, declaration };
  if (version === SIX) return { ...common, tint: [1, 1, 1], isOpaque: false, geometry: null, hasFixedCards: false };
  const kinds = GEOMETRIES.filter((_, i) => bytes[224 + i]);
  return {
    ...common,
    tint: [92, 96, 100].map((at) => record.seek(at).f32() * record.seek(104).f32()),
    isOpaque: bytes[108] > 0,
    geometry: bytes[180] ? 'grass' : kinds.length === 1 ? kinds[0] : null,
    hasFixedCards: record.seek(176).u32() === UNREAL_MODE,
  };
}

/** The cut-out, which only saves pixels, and the picture from above are passed over. */
function readBillboards(file: ByteReader): Omit<Billboards, 'texture' | 'from'> {
  const [width, top, bottom] = [file.f32(), file.f32(), file.f32()];
  const boxes = file.records(file.u32(), 16).map((box) => [box.f32(), box.f32(), box.f32(), box.f32()]);
  const views = boxes.map((box) => ({ box, isRotated: file.u8() > 0 }));
  file.align();
  file.skip(file.u32() * 8 + file.u32() * 2);
  file.align();
  file.skip(84);
  return { width, top, bottom, views };
}

function readDrawCall(file: ByteReader, record: ByteReader, states: RenderState[]): DrawCall {
  const state = states.at(record.seek(8).u32());
  if (state?.declaration.position?.offsets.length !== 3) throw new FormatError('tree.noPositions');
  const vertices = record.u32();
  const count = record.seek(24).u32();
  const isWide = record.u8() > 0;
  const data = file.part(vertices * state.stride);
  const list = file.part(count * (isWide ? 4 : 2));
  file.align();
  return {
    state,
    vertices,
    indices: Array.from({ length: count - (count % 3) }, () => (isWide ? list.u32() : list.u16())),
    read(vertex, property) {
      const { format, offsets = [] } = state.declaration[property] ?? {};
      return offsets.map((offset) => {
        data.seek(vertex * state.stride + offset);
        if (format !== 2) return format ? data.f16() : data.f32();
        return property === 'normal' || property === 'tangent'
          ? data.u8() / 127.5 - 1
          : data.u8() / (property === 'occlusion' ? 255 : 1);
      });
    },
  };
}

/** The file's sections follow one another with no directory, so even those that are not used are walked. */
export function readSrtFile(bytes: Uint8Array): SrtFile {
  const signature = byteText(bytes.subarray(0, 10));
  const version = VERSIONS.get(signature);
  if (!version) throw new FormatError('tree.version', { signature: quote(signature) });
  const file = new ByteReader(bytes, bytes[16] === 0);
  const hasProfile = file.seek(44).u32();
  const near = file.f32();
  const far = file.f32();
  const from = (file.f32() + file.f32()) / 2;
  const strings = file
    .records(file.seek(version.stringsAt).u32(), 8)
    .map((entry) => byteText(file.part(entry.seek(4).u32()).bytes).split('\0')[0]);
  file.skip(file.u32() * 36);
  const billboards = readBillboards(file);
  file.skip(20);
  const count = file.u32();
  const otherPasses = Math.sign(file.u32()) + Math.sign(file.u32());
  file.skip(4);
  const states = file.records(count, version.stateSize).map((record) => readState(record, version, strings));
  file.skip(count * otherPasses * version.stateSize);
  const texture = strings[file.part((1 + otherPasses) * version.stateSize).u32()] ?? '';
  const tables = file.records(file.u32(), 24).map((level) => {
    const calls = file.records(level.u32(), 40);
    file.skip(level.seek(12).u32() * 48);
    return calls;
  });
  return {
    billboards: { ...billboards, texture, from: hasProfile ? from : NaN },
    axes: bytes[17],
    isFlipped: bytes[18] > 0,
    lodRange: hasProfile && near >= 0 && far > near ? [near, far] : null,
    levels: tables.map((calls) => calls.map((record) => readDrawCall(file, record, states))),
  };
}
