import type { Target } from 'mediabunny';
import { MessageError } from '#shared/model/errors';
import { useHost } from '../../host/host';
import { newCanvas, requireScene, saving } from './pictures';

export interface ClipFormat {
  height: 720 | 1080;
  rate: 30 | 60;
  /** The size to stay under; 0 for any. */
  megabytes: number;
}

export interface Clip extends ClipFormat {
  frames: number;
  caption: string | null;
  /** Sets the stores up for a frame. False to give up. */
  prepare(frame: number): boolean;
}

/** For 720p at 30 frames a second. */
const USUAL_BITRATE = 4e6;
/** Below this, a clip is a blur. */
const LEAST_BITRATE = 150e3;
/** An encoder only aims at its bitrate. */
const HEADROOM = 0.9;
const MOST_TRIES = 3;

export function bitrateOf({ height, rate, megabytes }: ClipFormat, seconds: number): number {
  const usual = USUAL_BITRATE * (height / 720) ** 1.5 * (rate / 30) ** 0.6;
  return Math.round(megabytes ? Math.min(usual, (megabytes * 8e6 * HEADROOM) / seconds) : usual);
}

/** Frame by frame, each at its own time, so the clip is smooth however slowly this computer draws. */
export async function saveClip(clip: Clip): Promise<string | null> {
  const { frames, caption, height, rate, megabytes, prepare } = clip;
  const { capture } = requireScene();
  const { BufferTarget, canEncodeVideo, CanvasSource, Mp4OutputFormat, Output, StreamTarget, WebMOutputFormat } =
    await import('mediabunny');
  const canvas = newCanvas((height * 16) / 9, height);
  let bitrate = bitrateOf(clip, frames / rate);
  const tooLong = new MessageError('export.clipTooLong', { size: megabytes });
  if (bitrate < LEAST_BITRATE) throw tooLong;
  // H.264 plays in every chat program, but not every system can write it.
  const isMp4 = await canEncodeVideo('avc', { width: canvas.width, height, bitrate });
  const write = async (data: Uint8Array<ArrayBuffer>, position: number): Promise<void> =>
    useHost().exports?.writePicture(data, position);

  async function encode(target: Target): Promise<boolean> {
    // With its index first, an MP4 plays while it is still loading.
    const output = new Output({
      format: isMp4 ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
      target,
    });
    const video = new CanvasSource(canvas, { codec: isMp4 ? 'avc' : 'vp9', bitrate });
    output.addVideoTrack(video, { frameRate: rate, maximumPacketCount: frames });
    await output.start();
    for (let frame = 0; frame < frames; frame++) {
      if (!prepare(frame)) return output.cancel().then(() => false);
      await capture(canvas, height / 720, caption);
      await video.add(frame / rate, 1 / rate);
      // Lets the page show its progress, and handle Cancel.
      await new Promise((resume) => setTimeout(resume));
    }
    return output.finalize().then(() => true);
  }

  return saving(isMp4 ? 'mp4' : 'webm', async () => {
    if (!megabytes)
      return encode(new StreamTarget(new WritableStream({ write: ({ data, position }) => write(data, position) })));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const target = new BufferTarget();
      if (!(await encode(target)) || !target.buffer) return false;
      const share = target.buffer.byteLength / (megabytes * 1e6);
      if (share < 1) return write(new Uint8Array(target.buffer), 0).then(() => true);
      bitrate = Math.round((bitrate / share) * HEADROOM ** 2);
    }
    throw tooLong;
  });
}
