import type { PictureEnding } from '#shared/ipc/exports';
import { MessageError } from '#shared/model/errors';
import { useHost } from '../../host/host';
import { sceneHandle, type SceneHandle } from '../../scene/handle';

export const newCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height });

/** Asks where to save, and keeps the file only if `send` says so. Returns the file's name. */
export async function saving(ending: PictureEnding, send: () => Promise<boolean>): Promise<string | null> {
  const name = (await useHost().exports?.beginPicture(ending)) ?? null;
  let keep = false;
  try {
    keep = name !== null && (await send());
  } finally {
    await useHost().exports?.endPicture(keep);
  }
  return keep ? name : null;
}

export function requireScene(): SceneHandle {
  if (!sceneHandle.value) throw new MessageError('export.noScene');
  return sceneHandle.value;
}

async function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new MessageError('export.noScene');
  return png;
}

export const copyPicture = (canvas: HTMLCanvasElement): Promise<void> =>
  navigator.clipboard.write([new ClipboardItem({ 'image/png': pngOf(canvas) })]);

/** The view as it is, at twice its size on the screen. */
export async function viewPicture(): Promise<HTMLCanvasElement> {
  const { capture, size } = requireScene();
  const canvas = newCanvas(Math.round(size()[0]) * 2, Math.round(size()[1]) * 2);
  await capture(canvas, 2);
  return canvas;
}

export function savePng(): Promise<string | null> {
  requireScene();
  return saving('png', async () => {
    const png = await pngOf(await viewPicture());
    await useHost().exports?.writePicture(new Uint8Array(await png.arrayBuffer()), 0);
    return true;
  });
}

/** The view as a small JPEG, for a page's agenda. Null with no 3D view. */
export async function agendaPicture(): Promise<string | null> {
  const canvas = newCanvas(800, 450);
  await sceneHandle.value?.capture(canvas, 1.3);
  return sceneHandle.value && canvas.toDataURL('image/jpeg', 0.72);
}
