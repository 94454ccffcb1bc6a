import { shallowRef } from 'vue';
import type { View } from './view';

/** What other features may do with the 3D view. */
export interface SceneHandle {
  /** Paints the scene as the stores now have it onto a canvas, at that canvas's size. */
  capture(target: HTMLCanvasElement, pixelRatio: number, caption?: string | null): Promise<void>;
  size(): [width: number, height: number];
  /** That of the last frame. */
  view(): View | undefined;
}

/** Null while there is no 3D view. */
export const sceneHandle = shallowRef<SceneHandle | null>(null);
