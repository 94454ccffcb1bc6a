import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { missingPackages } from '../../build/launcher/debian';
import { findElectron } from '../../build/launcher/find-electron';

/** Vitest's global set-up: makes sure of an Electron, and starts a virtual display if there is no real one. */
export default async function setUp() {
  findElectron(console.error);
  if (process.platform !== 'linux' || process.env.DISPLAY) return () => {};
  if (missingPackages(['xvfb']).length) throw new Error('there is no display; run: sudo apt-get install xvfb');
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => server.kill();
}
