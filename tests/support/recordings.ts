import { loadReplay } from '#electron/files/load-replay';
import { GameAssets } from '#electron/game/assets';
import { analyse } from '#shared/analysis/analyse';
import { memoize } from '#shared/model/collections';
import { typesIn } from '#shared/model/world/game-data';
import { DATA, dataFile, dataFiles, DEMO, DEMO_TRUTH, fixtureRecording, readJson } from './files';

/** Each recording with a truth file: without the test data, those that the repository holds. */
export const RECORDINGS = DATA
  ? ['replays', 'flown']
      .flatMap((folder) => dataFiles(/^[^/\\]+\.yfs(\.gz)?$/, folder))
      .map((path) => ({
        name: /([\w-]+)\.yfs/.exec(path)[1],
        path,
        truthPath: path.replace(/\.yfs.*$/, '.truth.json'),
      }))
  : [
      { name: 'demo', path: DEMO, truthPath: DEMO_TRUTH },
      ...['circuits', 'ground-attack'].map((name) => ({
        name,
        path: fixtureRecording(`${name}.yfs.gz`),
        truthPath: fixtureRecording(`${name}.truth.json`),
      })),
    ];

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

let assets;
export const gameFor = memoize((replay) =>
  (assets ??= new GameAssets({ folders: [dataFile('game')] })).dataFor(replay.field, typesIn(replay)),
);
const debriefs = {
  without: memoize((replay) => analyse(replay)),
  with: memoize((replay) => analyse(replay, gameFor(replay))),
};

/** `how` is `with` or `without` the game installed. */
export const debriefOf = (replay, how) => debriefs[how](replay);

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
