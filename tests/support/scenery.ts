import { expect } from 'vitest';
import { readScenery } from '#shared/formats/scenery';
import { splitLines } from '#shared/formats/words';
import { polygonNormal } from '#shared/geometry/polygon';
import { vec3At } from '#shared/geometry/vec3';

/** Reads scenery from text, with any files that it names given by name. */
export function sceneryFrom(text, files = {}) {
  const source = (content) => ({
    lines: splitLines(content),
    firstLine: 1,
    sibling: (name) => (name in files ? source(files[name]) : null),
  });
  return readScenery(source(text));
}

export const pack = (name, text) => `PCK "${name}" ${text.split('\n').length}\n${text}\n`;

export const readMesh = (text) => sceneryFrom(text).model;
export const near = (values, digits = 4) => values.map((value) => expect.closeTo(value, digits));
export const windingOf = ({ positions }) => polygonNormal([0, 3, 6].map((at) => vec3At(positions, at)));

export const areFinite = (surfaces) =>
  surfaces.every(({ positions, normals }) => positions.every(Number.isFinite) && normals.every(Number.isFinite));
