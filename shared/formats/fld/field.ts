import { attitudeOf, toWorld } from '../../geometry/attitude';
import { clamp } from '../../geometry/scalar';
import { applyTo, compose, IDENTITY, placed, type Transform } from '../../geometry/transform';
import type { Vec3 } from '../../geometry/vec3';
import { FormatError } from '../../model/errors';
import { LimitError } from '../../model/limits';
import { ModelBuilder } from '../../model/mesh/builder';
import type { Area, MapData, MapObject, Region, Scenery, SurfaceKind } from '../../model/world/map';
import { addSrfMesh, readSrfLines } from '../srf';
import { readPlacement, type TextFile } from '../text-file';
import { quote, Warnings } from '../warnings';
import { LENGTH, looseNumber, looseVector, quantity } from '../words';
import { addDrawing } from './drawing';
import { lineOf, readFieldText, type FieldText, type Item } from './items';
import { addTerrain, readTerrain } from './terrain';

const DEEPEST = 16;
/** Bounds a file that includes itself many times over. */
const MOST_ITEMS = 200_000;
const REGION_KINDS = new Map<number, Region['kind']>([
  [1, 'runway'],
  [2, 'taxiway'],
  [10, 'tower'],
]);

const surfaceOf = (word = ''): SurfaceKind =>
  /^LAND$/i.test(word) ? 'land' : /^WATER$/i.test(word) ? 'water' : 'none';

function regionsOf(item: Item, frame: Transform): Region[] {
  const kind = REGION_KINDS.get(looseNumber(lineOf(item, 'ID')?.[1]));
  const [x0, z0, x1, z1] = [1, 2, 3, 4].map((i) => looseNumber(lineOf(item, 'ARE')?.[i]));
  const centre = applyTo(frame, [(x0 + x1) / 2, 0, (z0 + z1) / 2]);
  return kind ? [{ kind, frame: placed(centre, frame), halfSize: [Math.abs(x1 - x0) / 2, Math.abs(z1 - z0) / 2] }] : [];
}

function areasOf(item: Item, frame: Transform): Area[] {
  const surface = surfaceOf(lineOf(item, 'AREA')?.[1]);
  const outline = item.lines.filter(([keyword]) => keyword === 'PNT').map((words) => looseVector(words, 1));
  return surface !== 'none' && outline.length >= 3 ? [{ frame, outline, surface }] : [];
}

const objectOf = (item: Item, frame: Transform): MapObject => ({
  kind: item.kind === 'AOB' ? 'aircraft' : 'ground',
  type: lineOf(item, 'NAM')?.[1] ?? '',
  name: lineOf(item, 'TAG')?.[1] ?? '',
  iff: clamp(Math.trunc(looseNumber(lineOf(item, 'IFF')?.[1])), 0, 3),
  position: frame.position,
  attitude: attitudeOf(frame),
});

/** Reads a map with all its nested fields into one model, in the frame `root`. With `dataOnly` the model stays empty. */
export function readFld(source: TextFile, root: Transform = IDENTITY, dataOnly = false): Scenery {
  const builder = new ModelBuilder();
  const fileWarnings = new Warnings();
  const outermost = readFieldText(source, fileWarnings);
  const colour = (keyword: string, absent: Vec3): Vec3 => {
    const words = outermost.settings.get(keyword);
    return words ? looseVector(words, 1) : absent;
  };
  const map: MapData = {
    skyColour: colour('SKY', [23, 106, 189]),
    groundColour: colour('GND', [0, 0, 215]),
    baseElevation: quantity(outermost.settings.get('BASEELV')?.[1], LENGTH) ?? 0,
    ground: { grids: [], areas: [], elsewhere: surfaceOf(outermost.settings.get('DEFAREA')?.[1]) },
    regions: [],
    objects: [],
    startPositions: new Map(),
  };
  let itemCount = 0;

  function addContent(
    item: Item,
    field: FieldText,
    content: TextFile,
    frame: Transform,
    warnings: Warnings,
    depth: number,
  ): void {
    if (item.kind === 'TER') {
      const terrain = readTerrain(content.lines, frame);
      if (!dataOnly) addTerrain(builder, terrain, field.pictures);
      map.ground.grids.push(terrain.grid);
    } else if (item.kind === 'FLD') {
      if (depth >= DEEPEST) throw new FormatError('fld.tooDeep', { most: DEEPEST });
      addField(readFieldText(content, warnings), content, frame, warnings, depth + 1);
    } else if (item.kind === 'SRF') {
      const mesh = readSrfLines(content.lines, content.firstLine, warnings);
      mesh.vertices = mesh.vertices.map((vertex) => applyTo(frame, vertex));
      for (const face of mesh.faces) face.normal = toWorld(frame, face.normal);
      addSrfMesh(builder, mesh);
    } else addDrawing(builder, content.lines, frame, item.kind === 'PLT', field.pictures);
  }

  function addField(field: FieldText, from: TextFile, parent: Transform, warnings: Warnings, depth: number): void {
    const areas: Area[] = [];
    // A nested field is painted over its parent, wherever its block stands.
    for (const item of field.items.toSorted((a, b) => Number(a.kind === 'FLD') - Number(b.kind === 'FLD'))) {
      if (++itemCount > MOST_ITEMS) return warnings.add(0, 'fld.tooManyItems', { most: MOST_ITEMS });
      const frame = compose(parent, readPlacement(lineOf(item, 'POS') ?? []));
      if (item.kind === 'RGN') map.regions.push(...regionsOf(item, frame));
      else if (item.kind === 'PST') areas.push(...areasOf(item, frame));
      else if (item.kind === 'GOB' || item.kind === 'AOB') map.objects.push(objectOf(item, frame));
      else if (!dataOnly || item.kind === 'TER' || item.kind === 'FLD') {
        const name = lineOf(item, 'FIL')?.[1] ?? '';
        const packed = field.packs.get(name);
        const content = packed ?? (name ? from.sibling(name) : null);
        try {
          if (!content) throw new FormatError('fld.itemMissing');
          builder.countElements(content.lines.reduce((sum, line) => sum + 1 + line.length / 40, 0));
          builder.within(item.kind === 'SRF' ? 0 : looseNumber(lineOf(item, 'LOD')?.[1]), () =>
            addContent(item, field, content, frame, packed ? warnings : fileWarnings.within(name), depth),
          );
        } catch (error) {
          if (!(error instanceof FormatError) || error instanceof LimitError) throw error;
          warnings.add(item.line, 'fld.itemLeftOut', { name: quote(name), cause: error.reason });
        }
      }
    }
    // Nested fields answer first, and have added theirs by now; then this field's own, the last first.
    for (const area of areas.reverse()) map.ground.areas.push(area);
  }

  addField(outermost, source, root, fileWarnings, 0);
  return { model: builder.finish('fld', fileWarnings.list()), map };
}
