// Times one job in this fresh process, and prints the result as JSON.
import { once } from 'node:events';
import { createReadStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { loadReplay } from '#electron/files/load-replay';
import { ParserPool } from '#electron/files/parser-pool';
import { readReplay } from '#electron/files/read-replay';
import { tuneCompiler } from '#electron/tune-compiler';
import { analyse } from '#shared/analysis/analyse';
import { dogfightsIn } from '#shared/analysis/story/dogfights';
import { storyOf } from '#shared/analysis/story/story';
import { merge } from '#shared/merge/merge';
import { openFiles } from '../support/document';

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const JOBS = {
  baseline: (path) =>
    timed(() =>
      once(
        createInterface({ input: createReadStream(path) }).on('line', (line) => line.split(' ').map(Number)),
        'close',
      ),
    ),
  async parse(path) {
    tuneCompiler();
    const pool = new ParserPool(join(import.meta.dirname, '../../out/main/run-worker.js'));
    const times = [];
    for (let i = 0; i < 4; i++) times.push(await timed(() => readReplay(path, { pool })));
    pool.stop();
    return { first: times[0], fourth: times[3] };
  },
  parseEach: (folder) =>
    timed(async () => {
      for (const name of readdirSync(folder)) await readReplay(join(folder, name));
    }),
  async story(path) {
    tuneCompiler();
    const { replay } = await openFiles([path]);
    const dogfights = await timed(() => dogfightsIn(replay));
    const debrief = analyse(replay);
    return dogfights + (await timed(() => storyOf(replay, debrief)));
  },
  async merge(...files) {
    const recordings = [];
    const parse = await timed(async () => {
      for (const file of files) recordings.push({ file, replay: await loadReplay(file) });
    });
    return (await timed(() => merge(recordings))) / parse;
  },
};

const [job, ...paths] = process.argv.slice(2);
console.log(JSON.stringify(await JOBS[job](...paths)));
