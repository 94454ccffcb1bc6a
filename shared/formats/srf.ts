import { polygonNormal } from '../geometry/polygon';
import { clamp } from '../geometry/scalar';
import { add, centroid, dot, length, normalize, scale, UP, type Vec3 } from '../geometry/vec3';
import { checkLimit, counter } from '../model/limits';
import { ModelBuilder } from '../model/mesh/builder';
import { FaceFlag, type Colour, type Model } from '../model/mesh/model';
import type { SrfFace, SrfMesh } from '../model/mesh/srf-mesh';
import { quote, Warnings } from './warnings';
import { looseNumber, looseVector, splitFields } from './words';

const channel = (word: string | undefined): number => clamp(Math.trunc(looseNumber(word)), 0, 255);

/** `r g b [opacity]`, or one 15-bit number in green, red, blue order. */
export function readColour(words: string[], first: number): Colour {
  if (words.length >= first + 3) {
    const [red, green, blue, opacity = '255'] = words.slice(first, first + 4);
    return [channel(red), channel(green), channel(blue), channel(opacity)];
  }
  const packed = looseNumber(words[first]);
  const part = (shift: number): number => Math.floor((((packed >> shift) & 31) * 255) / 31);
  return [part(5), part(10), part(0), 255];
}

/** Headers, comments and editor data, none of which is drawn. */
const IGNORED = /^(?:[#SEMXYZ]|G[FELV]|CV|L[ELFV]|T[EF]|BAS)/;

/** Reads SRF lines one at a time: a whole file, a pack in a model or map, or a cloud in a replay. */
export class SrfReader {
  readonly mesh: SrfMesh = { vertices: [], smooth: [], faces: [] };
  private face: SrfFace | null = null;

  private readonly countCorner = counter('elements');

  constructor(private readonly warnings: Warnings) {}

  get inFace(): boolean {
    return this.face !== null;
  }

  read(words: string[], line: number): void {
    if (!words.length) return;
    const keyword = words[0].toUpperCase();
    const known = this.face ? this.readInFace(this.face, keyword, words, line) : this.readOutside(keyword, words);
    checkLimit('verticesAndFaces', this.mesh.vertices.length + this.mesh.faces.length);
    if (!known) this.warnings.add(line, 'warning.unknownLine', { word: quote(words[0]) });
  }

  private readOutside(keyword: string, words: string[]): boolean {
    const { vertices, smooth, faces } = this.mesh;
    if (keyword[0] === 'V') {
      if (words.length < 3) return false;
      vertices.push(looseVector(words, 1));
      smooth.push(words.length > 4 && words[4][0]?.toUpperCase() === 'R');
    } else if (keyword[0] === 'F') {
      this.face = { corners: [], normal: [0, 0, 0], colour: [0, 0, 255, 255], bright: false, light: false };
    } else if (keyword === 'ZA') {
      for (let i = 1; i + 1 < words.length; i += 2) {
        const face = faces[looseNumber(words[i])];
        if (face) face.colour[3] = 255 - channel(words[i + 1]);
      }
    } else if (keyword === 'ZL') {
      for (const word of words.slice(1)) {
        const face = faces[looseNumber(word)];
        if (face) face.light = true;
      }
    } else return IGNORED.test(keyword);
    return true;
  }

  private readInFace(face: SrfFace, keyword: string, words: string[], line: number): boolean {
    switch (keyword[0]) {
      case 'V':
        this.countCorner(words.length);
        for (let i = 1; i < words.length; i++) {
          const corner = Math.trunc(looseNumber(words[i]));
          if (this.mesh.vertices[corner]) face.corners.push(corner);
          else this.warnings.add(line, 'srf.badVertex');
        }
        return true;
      case 'N':
        if (words.length >= 4) face.normal = looseVector(words, words.length >= 7 ? 4 : 1);
        return words.length >= 4;
      case 'C':
        if (words.length >= 2) face.colour = readColour(words, 1);
        return words.length >= 2;
      case 'B':
        face.bright = true;
        return true;
      case 'E':
        this.mesh.faces.push(face);
        this.face = null;
        return true;
      default:
        return keyword[0] === '#' || keyword[0] === 'S';
    }
  }
}

/** `firstLine` is the number, in its file, of `lines[0]`. */
export function readSrfLines(lines: string[], firstLine: number, warnings: Warnings): SrfMesh {
  const reader = new SrfReader(warnings);
  lines.forEach((line, i) => reader.read(splitFields(line), firstLine + i));
  if (reader.inFace) warnings.add(firstLine + lines.length - 1, 'srf.endsInFace');
  return reader.mesh;
}

export interface SrfOptions {
  node?: number;
  /** Scenery: faces that lie on y = 0 are markings, painted in file order. */
  paintFlat?: boolean;
}

export function addSrfMesh(builder: ModelBuilder, mesh: SrfMesh, { node = 0, paintFlat }: SrfOptions = {}): void {
  const { vertices, smooth, faces } = mesh;
  builder.countElements(vertices.length + faces.length);
  const sums = vertices.map((): Vec3 => [0, 0, 0]);
  for (const face of faces) {
    for (const corner of face.corners) if (smooth[corner]) sums[corner] = add(sums[corner], face.normal);
  }
  for (const face of faces) {
    let order = face.corners;
    let corners = order.map((corner) => vertices[corner]);
    if (face.light) {
      builder.countElements(corners.length);
      if (corners.length) builder.addLight({ position: centroid(corners), colour: face.colour, node });
      continue;
    }
    const geometric = polygonNormal(corners);
    const doubleSided = length(face.normal) === 0;
    const normal = doubleSided ? geometric : normalize(face.normal);
    // The stored normal, not the winding, says which side shows.
    if (dot(geometric, normal) < 0) {
      order = order.toReversed();
      corners = corners.toReversed();
    }
    const isMarking = paintFlat && corners.every(([, y]) => y === 0) && (doubleSided || dot(normal, UP) > 0);
    builder.addPolygon({
      corners,
      colours: [face.colour],
      normals: order.map((corner) => {
        const size = doubleSided ? 0 : length(sums[corner]);
        return size > 1e-6 ? scale(sums[corner], 1 / size) : normal;
      }),
      flags: (face.bright ? FaceFlag.bright : 0) | (doubleSided ? FaceFlag.doubleSided : 0),
      node,
      layer: isMarking ? 'ground' : undefined,
    });
  }
}

export function readSrf(lines: string[], options?: SrfOptions): Model {
  const warnings = new Warnings();
  const builder = new ModelBuilder();
  addSrfMesh(builder, readSrfLines(lines, 1, warnings), options);
  return builder.finish('srf', warnings.list());
}
