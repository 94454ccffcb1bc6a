// The benchmark's large inputs, made anew for each run.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { exportFile } from '#electron/files/export-file';
import { readReplay } from '#electron/files/read-replay';
import { merge } from '#shared/merge/merge';
import { LaunchList } from '#shared/model/replay/launch-list';
import { idOf, unpackId } from '#shared/model/replay/model';
import { shiftedTrack } from '#shared/model/replay/track-edit';
import { detailsIn } from '#shared/notes/details';
import { ENGLISH } from '#shared/text/locale';
import { dataFile, DEMO, scratchFile, scratchFolder, scratchTree, unzipped } from '../support/files';
import { CLIENTS, matchFile } from '../support/match';
import { onlineMatch } from '../support/online-match';
import { flight, replayText, sortie } from '../support/yfs';

/** Forty aircraft on random circles for twenty minutes, with CRLF line ends: a file that nothing was tuned to. */
export function freshReplay() {
  const path = join(scratchFolder(), 'fresh.yfs');
  const [head, tail] = replayText({ objects: ['OBJECTS'], events: ['TXTEVT 1 0\nTXT Start\nENDEVT\n'] })
    .replaceAll('\n', '\r\n')
    .split('OBJECTS');
  writeFileSync(path, head);
  for (let tag = 0; tag < 40; tag++) {
    const radius = 2000 + Math.random() * 9e4;
    const rate = Math.random() * 0.002;
    const height = Math.random() * 9000;
    const at = (time) => ({
      at: [radius * Math.cos(rate * time), height, radius * Math.sin(rate * time)].map((metres) => metres.toFixed(3)),
      attitude: [rate * time, Math.random() * 0.1, Math.random()].map((angle) => angle.toFixed(4)),
    });
    appendFileSync(
      path,
      sortie({ name: `Pilot ${tag}`, tag, iff: tag % 4, samples: flight(0, 1200, at) }).replaceAll('\n', '\r\n'),
    );
  }
  appendFileSync(path, tail);
  return path;
}

/** The replay flown once for each delay, each time by sorties and ground objects of its own. */
function repeated(replay, delays) {
  const renamed = (id, copy) => {
    const kind = id?.[0] === 'A' ? 'aircraft' : 'ground';
    return id && idOf(kind, Number(id.slice(1)) + copy * replay[kind].length);
  };
  const all = (list, ...ids) =>
    delays.flatMap((delay, copy) =>
      list.map((item) => ({
        ...item,
        ...(item.track ? { track: shiftedTrack(item.track, delay) } : { time: item.time + delay }),
        ...Object.fromEntries(ids.filter((key) => key in item).map((key) => [key, renamed(item[key], copy)])),
      })),
    );
  const { launches } = replay;
  const list = new LaunchList();
  delays.forEach((delay, copy) =>
    launches.time.forEach((time, i) => {
      const [shooter, target] = [launches.shooter[i], launches.target[i]].map((id) => renamed(unpackId(id), copy));
      list.copy(launches, i, { time: time + delay, shooter, target });
    }),
  );
  return {
    ...replay,
    end: replay.end + delays.at(-1),
    aircraft: all(replay.aircraft, 'id'),
    ground: all(replay.ground, 'id'),
    events: all(replay.events, 'object'),
    kills: all(replay.kills, 'killer', 'victim'),
    explosions: all(replay.explosions, 'cause'),
    launches: list.finish(),
  };
}

async function write(path, replay) {
  const { match } = merge([{ file: '', replay }]);
  await exportFile(path, {
    replay,
    match,
    details: detailsIn([]),
    debrief: { shots: [], losses: [], uncounted: [] },
    from: 0,
    to: replay.end,
    locale: ENGLISH,
  });
  return path;
}

/** One file in which the replay is flown ten times running. */
export async function tenInOne(source) {
  const replay = await readReplay(source);
  return write(
    join(scratchFolder(), 'tenfold.yfs'),
    repeated(
      replay,
      Array.from({ length: 10 }, (_, i) => i * replay.end),
    ),
  );
}

/** A folder with the match as ten of its pilots might have saved it, each on a clock of their own. */
export async function tenViews(source) {
  const replay = await readReplay(source);
  const folder = scratchFolder();
  for (const [i, pilot] of replay.aircraft.slice(0, 10).entries()) {
    const cameras = replay.aircraft
      .filter(({ name }) => name === pilot.name)
      .map(({ id, track }) => ({ kind: 'camera', time: track.time[0], object: id }));
    const events = [...replay.events.filter(({ kind }) => kind !== 'camera'), ...cameras].sort(
      (a, b) => a.time - b.time,
    );
    await write(
      join(folder, `pilot${i}.yfs`),
      repeated({ ...replay, events, recorder: pilot.id }, [Math.round(Math.random() * 300)]),
    );
  }
  return folder;
}

/** The recorded match's five files, each with so many more trees, scattered over 20 km around its fights. */
export function matchWithTrees(count) {
  const trees = Array.from({ length: count }, (_, i) => {
    const [x, z] = [0, 1].map(() => (2e4 * (Math.random() - 0.5)).toFixed(2));
    const sample = `1.0\n${x} 0.0 ${z} 0.0 0.0 0.0\n0 1\n${'0.00 '.repeat(9)}0 0 0\n0 0 0 0 0 0\n0\n`;
    return `GROUNDOB TREE1 FALSE\nIDENTIFY 0\nIDANDTAG ${1000 + i} ""\nGNDPOSIT 0m 0m 0m\nGNDATTIT 0rad 0rad 0rad\nGNDFLAGS 0\nNUMGDREC 1 3\n${sample}`;
  }).join('');
  const withTrees = (name) => [
    `${name}.yfs`,
    unzipped(matchFile(name)).toString().replace('BULRECOR', `${trees}BULRECOR`),
  ];
  return scratchTree(Object.fromEntries([...CLIENTS, 'server'].map(withTrees)));
}

/** Two folders of one made-up match of 32 pilots: with the files of 8 of them, and of all. */
export function fewAndManyFiles() {
  const texts = onlineMatch(Math.ceil(Math.random() * 1e4), { pilots: 32, seconds: 300 }).views.map((view) =>
    view.text(),
  );
  return [8, 32].map((count) =>
    scratchTree(Object.fromEntries(texts.slice(0, count).map((text, i) => [`${i}.yfs`, text]))),
  );
}

/** So many nights of the game's own recordings, each under a tag of its own. Every tenth is the match's five files. */
export function seasonOf(nights, first = 0, folder = scratchFolder()) {
  const textOf = (path) => unzipped(path).toString('latin1');
  const match = [...CLIENTS, 'server'].map((name) => textOf(matchFile(name)));
  const alone = [textOf(DEMO), textOf(dataFile('replays/dogfight.yfs')), match[0]];
  for (let night = first; night < first + nights; night++) {
    const tag = String(night).padStart(3, '0');
    (night % 10 === 9 ? match : [alone[night % 3]]).forEach((text, i) => {
      const tagged = text
        .replace(/\[(B)LUE\]|\[(R)ED\]/g, `[$1$2${tag}]`)
        .replace(/"(?=(Eagle|Flanker|Fulcrum|Hog|Hornet|Viper) \d"|Boris"|Ivan")/g, `"[${tag}]`);
      writeFileSync(join(folder, `night-${tag}-${i}.yfs`), tagged, 'latin1');
    });
  }
  return folder;
}

const madeOnce = (make) => {
  const made = new Map();
  return (path) => made.get(path) ?? made.set(path, make(readFileSync(path))).get(path);
};

export const gzipped = madeOnce((bytes) => scratchFile('a.yfs.gz', gzipSync(bytes)));

/** In the middle of the file. */
export const withUnknownLine = madeOnce((bytes) => {
  const at = bytes.lastIndexOf('IDENTIFY', bytes.length >> 1);
  return scratchFile('a.yfs', Buffer.concat([bytes.subarray(0, at), Buffer.from('NEWTHING 1\n'), bytes.subarray(at)]));
});
