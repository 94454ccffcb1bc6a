import { existsSync } from 'node:fs';
import type { CommandLine } from 'electron';

/** Lets WebGL fall back on software. Chromium otherwise offers none without a GPU. The page runs only our own code. */
export function allowSoftwareGraphics(commandLine: CommandLine): void {
  commandLine.appendSwitch('enable-unsafe-swiftshader');
  const hasNoGpu = process.platform === 'linux' && !['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync);
  if (!hasNoGpu || commandLine.hasSwitch('use-angle')) return;
  // Mesa's llvmpipe is about twice as fast as SwiftShader.
  commandLine.appendSwitch('use-angle', 'gl');
  commandLine.appendSwitch('ignore-gpu-blocklist');
  // The rest of the window is drawn faster without going through it.
  commandLine.appendSwitch('disable-gpu-compositing');
}
