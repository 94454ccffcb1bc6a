// Writes made-up SpeedTree files. No real file is known in 5.x style, in version 6, big-endian or with half floats.
import { setFloat16 } from '@petamoriken/float16';

const IDS =
  'position uv normal lodPosition hint cardCorner cardLodScale selfShadow branchWind extraWind windFlag leafAnchor bone seamUv seamDetailUv detailUv tangent lightMapUv occlusion'.split(
    ' ',
  );
const IDS_OF_SIX = ['position', 'normal', null, 'uv'];
const run = (first, count) => Array.from({ length: count }, (_, i) => first + 4 * i);
const COMMON = { position: run(0, 3), uv: [12, 28], normal: run(16, 3), hint: [32] };
const USUAL = { ...COMMON, tangent: run(36, 3), occlusion: [48] };

/** The six layouts of 5.x mode, from SpeedTree's documentation: the state's flag byte, the stride, and the offsets. */
export const LAYOUTS = {
  branch: [
    224,
    108,
    {
      ...COMMON,
      detailUv: run(36, 2),
      occlusion: [44],
      tangent: run(48, 3),
      seamDetailUv: [60, 76],
      seamUv: run(64, 3),
      lodPosition: run(80, 3),
      branchWind: run(92, 4),
    },
  ],
  frond: [225, 92, { ...USUAL, lodPosition: run(52, 3), branchWind: run(64, 4), extraWind: run(80, 3) }],
  leaf: [
    226,
    108,
    {
      ...USUAL,
      lodPosition: run(52, 3),
      branchWind: run(64, 4),
      leafAnchor: run(80, 3),
      windFlag: [92],
      extraWind: run(96, 3),
    },
  ],
  'facing leaf': [
    227,
    104,
    { ...USUAL, cardCorner: run(52, 3), branchWind: run(64, 4), windFlag: [80], cardLodScale: [96], selfShadow: [100] },
  ],
  'rigid mesh': [228, 68, { ...USUAL, branchWind: run(52, 4) }],
  grass: [
    180,
    116,
    {
      ...USUAL,
      leafAnchor: run(52, 3),
      branchWind: run(64, 4),
      extraWind: run(80, 3),
      windFlag: [92],
      cardCorner: run(96, 3),
      cardLodScale: [108],
      selfShadow: [112],
    },
  ],
};

/** Each level is a list of draw calls: `{ layout, vertices: [{ property: [values] }], indices, texture }`. */
export function srtBytes(levels, { version = 7, isBig = false, halves = false, billboard = '' } = {}) {
  function block(size, words = {}) {
    const bytes = Buffer.alloc(Math.ceil(size / 4) * 4);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (const [at, value] of Object.entries(words)) view.setUint32(Number(at), value, !isBig);
    return Object.assign(bytes, { view });
  }
  const calls = levels.flat();
  const strings = ['', ...calls.map(({ texture = '' }) => texture), billboard].map((text) =>
    Buffer.concat([Buffer.from(text)], 64),
  );
  const [stateSize, tableAt, strideAt] = version === 7 ? [720, 453, 700] : [680, 429, 663];
  const head = block(version === 7 ? 1440 : 1420, { 44: 1 });
  head.write(`SRT 0${version}.0.0`);
  head[16] = Number(isBig);
  [100, 300, 400, 500].forEach((range, i) => head.view.setFloat32(48 + 4 * i, range, !isBig));

  const states = calls.map(({ layout }, i) => {
    const [flag, stride, offsets] = LAYOUTS[layout];
    const state = block(stateSize, { 0: i + 1, 176: 4 }).fill(255, tableAt, strideAt);
    [state[flag], state[strideAt]] = [1, stride];
    for (const at of [92, 96, 100, 104]) state.view.setFloat32(at, 1, !isBig);
    (version === 7 ? IDS : IDS_OF_SIX).forEach((name, id) =>
      offsets[name]?.forEach((offset, component) => {
        const at = tableAt + 13 * id;
        [state[at], state[at + 1 + component], state[at + 9 + component]] = [Number(halves), 0, offset];
      }),
    );
    return state;
  });
  const geometry = calls.flatMap(({ layout, vertices, indices }) => {
    const [, stride, offsets] = LAYOUTS[layout];
    const data = block(stride * vertices.length);
    const list = block(2 * indices.length);
    vertices.forEach((vertex, i) => {
      for (const [name, values] of Object.entries(vertex)) {
        values.forEach((value, component) => {
          const at = i * stride + offsets[name][component];
          if (halves) setFloat16(data.view, at, value, !isBig);
          else data.view.setFloat32(at, value, !isBig);
        });
      }
    });
    indices.forEach((index, i) => list.view.setUint16(2 * i, index, !isBig));
    return [data, list];
  });
  // Four views, side by side in the texture.
  const views = billboard ? 4 : 0;
  const billboards = block(4 + 16 + 17 * views + 8 + 84 + 20, { 16: views });
  [24, 52, 0].forEach((value, i) => billboards.view.setFloat32(4 + 4 * i, value, !isBig));
  for (let i = 0; i < 4 * views; i++) billboards.view.setFloat32(20 + 4 * i, [(i >> 2) / 4, 0, 0.25, 1][i % 4], !isBig);
  return Buffer.concat([
    ...[head, block(4, { 0: strings.length }), ...strings.map(() => block(8, { 4: 64 })), ...strings],
    ...[billboards, block(16, { 0: calls.length }), ...states, block(stateSize, { 0: strings.length - 1 })],
    ...[block(4, { 0: levels.length }), ...levels.map((level) => block(24, { 0: level.length }))],
    ...calls.map(({ vertices, indices }, i) => block(40, { 8: i, 12: vertices.length, 24: indices.length })),
    ...geometry,
  ]);
}

const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const square = (layout, corner, texture) => ({
  layout,
  texture,
  vertices: SQUARE.map(([x, y]) => ({
    normal: [0, 0, 1],
    occlusion: [1],
    uv: [(x + 1) / 2, (y + 1) / 2],
    ...corner(x, y),
  })),
  indices: [0, 1, 2, 0, 2, 3],
});

/** A trunk 40 feet high under one leaf card, the same at three levels of detail. */
export const smallTree = (texture, options) =>
  srtBytes(
    Array.from({ length: 3 }, () => [
      square('branch', (x, y) => ({ position: [x, 0, 20 + 20 * y] })),
      square('facing leaf', (x, y) => ({ position: [0, 0, 40], cardCorner: [12 * x, 12 * y, 0] }), texture),
    ]),
    options,
  );
