import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ASSEMBLED_VERSION, assembleElectron } from './assemble';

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

/** Fails with the command that installs whichever of these Debian packages are missing. */
export function requireSystemPackages(names: string[]): void {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package} ${Provides}\n'], {
    encoding: 'utf8',
  });
  const installed = new Set(stdout?.match(/^installed .*/gm)?.flatMap((line) => line.split(/[ ,]+/)));
  const missing = names.filter((name) => !installed.has(name));
  if (missing.length) throw new Error(`system packages are missing; run: sudo apt-get install ${missing.join(' ')}`);
}

/**
 * The path of an Electron program: the one that the `electron` package downloads, or, where that download is
 * unreachable, one assembled into the user's cache.
 */
export function findElectron(say: (message: string) => void): string {
  const home = dirname(packages.resolve('electron/package.json'));
  const official = (): string => packages('electron') as string;
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(home, 'path.txt'))) return official();

  const cache = join(
    process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'hotwash',
    `electron-${ASSEMBLED_VERSION}`,
  );
  if (!existsSync(cache)) {
    say('Downloading Electron…');
    if (spawnSync(process.execPath, [join(home, 'install.js')], { timeout: DOWNLOAD_TIMEOUT }).status === 0)
      return official();
    if (process.platform !== 'linux' || process.arch !== 'x64') {
      throw new Error('Electron could not be downloaded; run "npx install-electron" to see why');
    }
    say(
      `The download failed. Assembling Electron ${ASSEMBLED_VERSION} from conda-forge and Debian packages, into ${cache}…`,
    );
    assembleElectron(cache);
  }
  requireSystemPackages(SYSTEM_PACKAGES);
  return join(cache, 'electron');
}

/** Chromium refuses to start its sandbox as root. */
export const rootSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);
