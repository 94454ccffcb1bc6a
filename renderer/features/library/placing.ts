import type { Spot } from '#shared/formats/library/schema';
import { centreOf } from '#shared/geometry/bounds';
import { roundTo } from '#shared/geometry/scalar';
import { IDENTITY } from '#shared/geometry/transform';
import { distance, type Vec3 } from '#shared/geometry/vec3';
import { leastBy } from '#shared/model/collections';
import { isOpenLand } from '#shared/model/world/open-land';
import { onDrag } from '../../common/drag';
import { useCamera } from '../../scene/camera/camera-store';
import { sceneHandle } from '../../scene/handle';
import { useScenery } from '../../scene/scenery-store';
import { groundUnder, project, type View } from '../../scene/view';
import { defineViewStore } from '../../stores/define';
import { useDocument } from '../../stores/document';
import { usePlacements } from '../../stores/placements';

/** The brush and the eraser cover about this many pixels around the pointer, whatever the zoom. */
const BRUSH_PIXELS = 45;
const PICK_PIXELS = 40;
const TRIES_A_DAB = 40;

type Pointing = Pick<PointerEvent, 'offsetX' | 'offsetY'>;

const viewNow = (): View | undefined => sceneHandle.value?.view();

/** The placing tools' work in the 3D view. */
export const usePlacing = defineViewStore('placing', () => {
  const camera = useCamera();
  const placements = usePlacements();
  const scenery = useScenery();

  function under({ offsetX, offsetY }: Pointing): { point: Vec3; reach: number } | null {
    const view = viewNow();
    const point = view && groundUnder(view, [offsetX, offsetY], scenery.floorAt);
    return point ? { point, reach: (BRUSH_PIXELS * distance(view.eye.position, point)) / view.focal } : null;
  }

  function pick({ offsetX, offsetY }: Pointing): typeof placements.chosen {
    const view = viewNow();
    const candidates = placements.all.flatMap(({ file, spots }) => {
      const bounds = placements.meshes.get(file)?.model.bounds;
      return spots.map(([x, z, , size], index) => {
        const heights = [0, bounds ? centreOf(bounds)[1] * size : 0].map((up) => scenery.floorAt([x, 0, z]) + up);
        const pixels = heights.map((y) => (view && project(view, [x, y, z])) ?? [Infinity, 0]);
        return {
          file,
          index,
          gap: Math.min(...pixels.map((pixel) => Math.hypot(pixel[0] - offsetX, pixel[1] - offsetY))),
        };
      });
    });
    return (
      leastBy(
        candidates.filter(({ gap }) => gap < PICK_PIXELS),
        ({ gap }) => gap,
      ) ?? null
    );
  }

  const spotAt = (x: number, z: number, heading: number, size: number): Spot => [
    roundTo(x, 2),
    roundTo(z, 2),
    Math.round(heading),
    roundTo(size, 2),
  ];

  function scatter(file: string, [x, , z]: Vec3, reach: number): void {
    const bounds = placements.meshes.get(file)?.model.bounds;
    const spacing = Math.max(reach / 5, bounds ? 0.6 * (bounds.max[0] - bounds.min[0]) : reach);
    const ground = scenery.pieces.flatMap(({ model, at }) => (at === IDENTITY ? model : []));
    placements.change(file, (spots) => {
      const near = spots.filter((spot) => Math.hypot(spot[0] - x, spot[1] - z) < reach + spacing);
      const earlier = near.length;
      for (let i = 0; i < TRIES_A_DAB; i++) {
        const turn = 2 * Math.PI * Math.random();
        const out = reach * Math.sqrt(Math.random());
        const spot = spotAt(
          x + out * Math.sin(turn),
          z + out * Math.cos(turn),
          360 * Math.random(),
          0.8 + 0.4 * Math.random(),
        );
        const hasRoom = near.every((other) => Math.hypot(other[0] - spot[0], other[1] - spot[1]) > spacing);
        if (hasRoom && isOpenLand(useDocument().map, ground, spot[0], spot[1])) near.push(spot);
      }
      return [...spots, ...near.slice(earlier)];
    });
  }

  function apply(event: Pointing): void {
    const hit = under(event);
    const { tool, inHand, chosenSpot } = placements;
    if (!hit) return;
    const [x, , z] = hit.point;
    if (tool === 'brush' && inHand) scatter(inHand, hit.point, hit.reach);
    else if (tool === 'place' && inHand) {
      placements.change(inHand, (spots) => {
        placements.chosen = { file: inHand, index: spots.length };
        return [...spots, spotAt(x, z, 0, 1)];
      });
    } else if (tool === 'adjust' && chosenSpot) placements.changeChosen(spotAt(x, z, chosenSpot[2], chosenSpot[3]));
    else if (tool === 'erase') {
      placements.chosen = null;
      const isKept = (spot: Spot): boolean => Math.hypot(spot[0] - x, spot[1] - z) > hit.reach;
      for (const { file, spots } of placements.all)
        if (!spots.every(isKept)) placements.change(file, () => spots.filter(isKept));
    }
  }

  /** For the keyboard: uses the tool in the middle of the view. */
  function useAtCentre(): void {
    const { width = 0, height = 0 } = viewNow() ?? {};
    const middle = { offsetX: width / 2, offsetY: height / 2 };
    // Adjusting takes up what is there, or else moves there what was taken up.
    const picked = placements.tool === 'adjust' && pick(middle);
    if (picked) placements.chosen = picked;
    else apply(middle);
    placements.commit();
  }

  const turnView = ({ movementX, movementY }: PointerEvent): void =>
    camera.drag(movementX, movementY, viewNow()?.height ?? 1);

  const drag = onDrag({
    move: (event) => (placements.tool === 'place' ? turnView(event) : apply(event)),
    click: (event) => placements.tool === 'adjust' || apply(event),
    end: placements.commit,
  });

  /** False if it leaves the press to the camera. */
  function press(event: PointerEvent): boolean {
    if (!placements.tool || event.button !== 0) return false;
    if (placements.tool === 'adjust' && !(placements.chosen = pick(event))) return false;
    drag(event);
    return true;
  }

  return { press, useAtCentre };
});
