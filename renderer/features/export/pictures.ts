import type { PictureEnding } from '#shared/ipc/exports';
import { MessageError } from '#shared/model/errors';
import { useHost } from '../../host/host';
import { sceneHandle, type SceneHandle } from '../../scene/handle';

const newCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height });

/** Asks where to save, and keeps the file only if `send` says so. Returns the file's name. */
async function saving(ending: PictureEnding, send: () => Promise<boolean>): Promise<string | null> {
  const name = (await useHost().exports?.beginPicture(ending)) ?? null;
  let keep = false;
  try {
    keep = name !== null && (await send());
  } finally {
    await useHost().exports?.endPicture(keep);
  }
  return keep ? name : null;
}

function requireScene(): SceneHandle {
  if (!sceneHandle.value) throw new MessageError('export.noScene');
  return sceneHandle.value;
}

/** The view as it is, at twice its size on the screen. */
export function savePng(): Promise<string | null> {
  const { capture, size } = requireScene();
  return saving('png', async () => {
    const canvas = newCanvas(Math.round(size()[0]) * 2, Math.round(size()[1]) * 2);
    await capture(canvas, 2);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (png) await useHost().exports?.writePicture(new Uint8Array(await png.arrayBuffer()), 0);
    return png !== null;
  });
}

export const CLIP = { width: 1280, height: 720, rate: 30, bitrate: 4e6 };

export interface Clip {
  frames: number;
  /** Sets the stores up for a frame. False to give up. */
  prepare(frame: number): boolean;
}

/** Frame by frame, each at its own time, so the clip is smooth however slowly this computer draws. */
export async function saveClip({ frames, prepare }: Clip): Promise<string | null> {
  const { capture } = requireScene();
  const { canEncodeVideo, CanvasSource, Mp4OutputFormat, Output, StreamTarget, WebMOutputFormat } =
    await import('mediabunny');
  // H.264 plays in every chat program, but not every system can write it.
  const isMp4 = await canEncodeVideo('avc', CLIP);
  return saving(isMp4 ? 'mp4' : 'webm', async () => {
    const canvas = newCanvas(CLIP.width, CLIP.height);
    const file = new WritableStream<{ data: Uint8Array<ArrayBuffer>; position: number }>({
      write: ({ data, position }) => useHost().exports?.writePicture(data, position),
    });
    const output = new Output({
      format: isMp4 ? new Mp4OutputFormat() : new WebMOutputFormat(),
      target: new StreamTarget(file),
    });
    const video = new CanvasSource(canvas, { codec: isMp4 ? 'avc' : 'vp9', bitrate: CLIP.bitrate });
    output.addVideoTrack(video, { frameRate: CLIP.rate });
    await output.start();
    for (let frame = 0; frame < frames; frame++) {
      if (!prepare(frame)) return output.cancel().then(() => false);
      await capture(canvas, 1);
      await video.add(frame / CLIP.rate, 1 / CLIP.rate);
      // Lets the page show its progress, and handle Cancel.
      await new Promise((resume) => setTimeout(resume));
    }
    return output.finalize().then(() => true);
  });
}
