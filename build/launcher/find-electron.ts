import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { hashOf } from '#shared/model/replay/content-hash';
import { ASSEMBLED_VERSION, assembleElectron } from './assemble';
import { missingPackages, unpackPackages } from './debian';

/** With their dependencies, these cover every library that the assembled runtime loads. */
export const SYSTEM_PACKAGES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxnvctrl0',
  'libgl1',
  'libgl1-mesa-dri',
];
const DOWNLOAD_TIMEOUT = 5 * 60_000;

const packages = createRequire(import.meta.url);

/** Unpacks the system packages that are missing, and points this process's children at their libraries. */
function provideLibraries(cache: string, say: (message: string) => void): void {
  const missing = missingPackages(SYSTEM_PACKAGES);
  if (!missing.length) return;
  const folder = join(cache, `libraries-${hashOf(missing.join())}`);
  if (!existsSync(folder)) {
    say(`Unpacking ${missing.join(', ')} into ${folder}…`);
    unpackPackages(missing, folder);
  }
  const libraries = ['usr/lib/x86_64-linux-gnu', 'lib/x86_64-linux-gnu'].map((path) => join(folder, path));
  const { env } = process;
  env.LD_LIBRARY_PATH = [...libraries, env.LD_LIBRARY_PATH].filter(Boolean).join(delimiter);
  if (missing.includes('libgl1-mesa-dri')) env.LIBGL_DRIVERS_PATH = join(libraries[0], 'dri');
}

/**
 * The path of an Electron program: the one that the `electron` package downloads, or, where that download is
 * unreachable, one assembled into the user's cache. It may change this process's environment, which Electron must inherit.
 */
export function findElectron(say: (message: string) => void): string {
  const home = dirname(packages.resolve('electron/package.json'));
  const official = (): string => packages('electron') as string;
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(home, 'path.txt'))) return official();

  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hotwash');
  const assembled = join(cache, `electron-${ASSEMBLED_VERSION}`);
  if (!existsSync(assembled)) {
    say('Downloading Electron…');
    if (spawnSync(process.execPath, [join(home, 'install.js')], { timeout: DOWNLOAD_TIMEOUT }).status === 0)
      return official();
    if (process.platform !== 'linux' || process.arch !== 'x64') {
      throw new Error('Electron could not be downloaded; run "npx install-electron" to see why');
    }
    say(
      `The download failed. Assembling Electron ${ASSEMBLED_VERSION} from conda-forge and Debian packages, into ${assembled}…`,
    );
    assembleElectron(assembled);
  }
  provideLibraries(cache, say);
  return join(assembled, 'electron');
}

/** Chromium refuses to start its sandbox as root. */
export const rootSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);
