import { useEventListener, useRafFn } from '@vueuse/core';
import { add, scale, type Vec3 } from '#shared/geometry/vec3';
import { useCamera } from './camera-store';

/** Right, up and forward. */
const WAYS: Record<string, Vec3> = {
  w: [0, 0, 1],
  s: [0, 0, -1],
  a: [-1, 0, 0],
  d: [1, 0, 0],
  q: [0, -1, 0],
  e: [0, 1, 0],
};

/** Moves the free camera for as long as its keys are held. */
export function useFreeFlight(): void {
  const held = new Set<Vec3>();
  const ticker = useRafFn(
    ({ delta }) => {
      const camera = useCamera();
      if (!held.size || camera.rig.mode !== 'free') ticker.pause();
      else camera.fly(scale([...held].reduce(add), Math.min(delta, 200) / 1000));
    },
    { immediate: false },
  );
  const press = ({ key, target, ctrlKey, metaKey }: KeyboardEvent): void => {
    const way = WAYS[key.toLowerCase()];
    if (!way || ctrlKey || metaKey || (target as Element).closest('input, textarea')) return;
    held.add(way);
    ticker.resume();
  };
  useEventListener('keydown', press, { capture: true });
  useEventListener('keyup', ({ key }) => held.delete(WAYS[key.toLowerCase()]));
  useEventListener('blur', () => held.clear());
}
