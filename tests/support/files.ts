import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const ROOT = resolve(import.meta.dirname, '../..');
export const DEMO = join(ROOT, 'build/assets/demo.yfs.gz');
export const DEMO_TRUTH = join(ROOT, 'tests/fixtures/demo.truth.json');

/** The folder of real recordings and game files, which is not part of the repository. */
export const DATA = process.env.HOTWASH_TEST_DATA && resolve(process.env.HOTWASH_TEST_DATA);

/** Small inputs that an earlier version got wrong. */
export const caseFile = (name) => join(ROOT, 'tests/fixtures/cases', name);

/** The few of the game's own recordings that the repository holds. */
export const fixtureRecording = (name) => join(ROOT, 'tests/fixtures/recordings', name);

export const dataFile = (...parts) => join(DATA ?? '', ...parts);

export const dataFiles = (pattern, folder = '') =>
  DATA
    ? readdirSync(dataFile(folder), { recursive: true })
        .filter((name) => pattern.test(name))
        .map((name) => dataFile(folder, name))
    : [];

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

export const unzipped = (path) => (path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));

/** Under one folder, which `removeScratch` clears after the run. */
const SCRATCH = (process.env.HOTWASH_SCRATCH ??= mkdtempSync(join(tmpdir(), 'hotwash-')));

export const scratchFolder = () => mkdtempSync(join(SCRATCH, 'case-'));

export const removeScratch = () => rmSync(SCRATCH, { recursive: true, force: true });

/** Writes files, given by relative path, into a new folder and returns that. */
export function scratchTree(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const scratchFile = (name, content) => join(scratchTree({ [name]: content }), name);
