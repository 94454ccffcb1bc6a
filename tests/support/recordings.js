import { loadReplay } from '#electron/files/load-replay';
import { DATA, dataFiles, DEMO, DEMO_TRUTH, readJson } from './files.js';

/** Each recording with a truth file: the demo alone, without the test data. */
export const RECORDINGS = DATA
  ? dataFiles(/^[^/\\]+\.yfs(\.gz)?$/, 'replays').map((path) => ({
      name: /([\w-]+)\.yfs/.exec(path)[1],
      path,
      truthPath: path.replace(/\.yfs.*$/, '.truth.json'),
    }))
  : [{ name: 'demo', path: DEMO, truthPath: DEMO_TRUTH }];

const loaded = new Map();

export function recording(name) {
  const { path, truthPath } = RECORDINGS.find((entry) => entry.name === name);
  if (!loaded.has(name))
    loaded.set(
      name,
      loadReplay(path).then((replay) => ({ replay, truth: readJson(truthPath) })),
    );
  return loaded.get(name);
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
