import { intoFrame } from '../../geometry/transform';
import { vec3At, type Vec3 } from '../../geometry/vec3';
import type { Model } from '../mesh/model';
import { elevationAt, encloses } from './ground';
import type { MapData } from './map';

/** Trees stay so many metres from a runway or taxiway. */
const VERGE = 15;

/** The top coat of paint at a point of the plane y = 0; null where there is none. */
function paintAt(models: Model[], x: number, z: number): Vec3 | null {
  for (const { layer, positions, colours } of models.flatMap(({ surfaces }) => surfaces).reverse()) {
    for (let at = layer === 'ground' ? positions.length - 9 : -1; at >= 0; at -= 9) {
      const [a, b, c] = [positions[at] > x, positions[at + 3] > x, positions[at + 6] > x];
      if (
        (a !== b || b !== c) &&
        encloses(
          [0, 3, 6].map((i) => vec3At(positions, at + i)),
          [x, 0, z],
        )
      )
        return vec3At(colours, (at / 3) * 4);
    }
  }
  return null;
}

/** Whether a tree could stand there. Many maps mark neither water nor pavement, so blue and grey paint count too. */
export function isOpenLand(map: MapData | null, models: Model[], x: number, z: number): boolean {
  const point: Vec3 = [x, 0, z];
  const isPaved = map?.regions.some(({ kind, frame, halfSize }) => {
    const [across, , along] = intoFrame(frame, point);
    return kind !== 'tower' && Math.abs(across) < halfSize[0] + VERGE && Math.abs(along) < halfSize[1] + VERGE;
  });
  if (isPaved) return false;
  if (elevationAt(map?.ground, x, z) > 0) return true;
  const area = map?.ground.areas.find(({ frame, outline }) => encloses(outline, intoFrame(frame, point)));
  const paint = paintAt(models, x, z) ?? map?.groundColour;
  return area?.surface !== 'water' && (!paint || Math.max(paint[0], paint[1]) > paint[2] + 12);
}
