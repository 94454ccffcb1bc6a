// Prints ratios to a baseline measured in the same run. docs/performance.md gives the method.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../support/app.js';
import { hotwash } from '../support/cli.js';
import startDisplay from '../support/display.js';
import { DATA, dataFile, DEMO, removeScratch, scratchFile, unzipped } from '../support/files.js';
import { CLIENTS, matchFile } from '../support/match.js';
import { percentile } from '../support/recordings.js';
import { flight, replayText, sortie } from '../support/yfs.js';
import { measureFrames } from './frames.js';
import { measureTrees } from './trees.js';

const ROUNDS = 5;
const median = (values) => percentile(values, 0.5);

const inFreshProcess = (script, ...values) =>
  JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', join(import.meta.dirname, script), ...values]));
const once = (reader, path) => inFreshProcess('once.js', reader, path);

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Forty aircraft on random circles for twenty minutes, with CRLF line ends: a file that nothing was tuned to. */
function freshReplay() {
  const objects = Array.from({ length: 40 }, (_, tag) => {
    const [radius, rate, height] = [2000 + Math.random() * 9e4, Math.random() * 0.002, Math.random() * 9000];
    const at = (time) => ({
      at: [radius * Math.cos(rate * time), height, radius * Math.sin(rate * time)].map((metres) => metres.toFixed(3)),
      attitude: [rate * time, Math.random() * 0.1, Math.random()].map((angle) => angle.toFixed(4)),
    });
    return sortie({ name: `Pilot ${tag}`, tag, iff: tag % 4, samples: flight(0, 1200, at) });
  });
  return replayText({ objects }).replaceAll('\n', '\r\n');
}

async function timeInWindow(path) {
  const window = await launch();
  await window.button('Watch the demo').waitFor();
  const playing = window.page.waitForFunction(() => document.querySelector('[aria-label=Pause]'), null, { polling: 5 });
  const ms = await timed(() => Promise.all([window.open(path), playing]));
  await window.close();
  return ms;
}

async function measure(name, content) {
  const path = scratchFile(name, content);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      baseline: once('baseline', path).ms,
      parse: once('parse', path),
      summary: await timed(() => hotwash('summary', path, '--json')),
      window: await timeInWindow(path),
      acmi: await timed(() => hotwash('export', path, '-o', `${path}.acmi`)),
      csv: await timed(() => hotwash('export', path, '-o', `${path}.csv`, '--table', 'telemetry')),
    });
  }
  const baseline = median(rounds.map((round) => round.baseline));
  const ratio = (pick) => median(rounds.map(pick)) / baseline;
  const { size } = statSync(path);
  return {
    file: name,
    MB: +(size / 1e6).toFixed(1),
    'baseline B, ms': Math.round(baseline),
    'parse, times as fast as B': +(1 / ratio(({ parse }) => parse.ms)).toFixed(1),
    'model / file': +(rounds[0].parse.bytes / size).toFixed(3),
    'summary / B': +ratio(({ summary }) => summary).toFixed(2),
    'open in window / B': +ratio(({ window }) => window).toFixed(2),
    'ACMI / B': +ratio(({ acmi }) => acmi).toFixed(2),
    'telemetry CSV / B': +ratio(({ csv }) => csv).toFixed(2),
  };
}

function measureMerge(files, paths) {
  const rounds = Array.from({ length: ROUNDS }, () => inFreshProcess('merge-once.js', ...paths));
  return { files, 'merge / parse': +median(rounds.map(({ parse, merge }) => merge / parse)).toFixed(2) };
}

const stopDisplay = await startDisplay();
try {
  const results = [await measure('demo.yfs', unzipped(DEMO)), await measure('fresh.yfs', freshReplay())];
  if (DATA) results.push(await measure('event.yfs', unzipped(dataFile('replays/event.yfs.gz'))));
  else console.warn('HOTWASH_TEST_DATA is not set: event.yfs is left out.');
  console.table(results);
  if (DATA) console.table(await measureFrames(dataFile('replays/event.yfs.gz'), dataFile('game')));
  if (DATA)
    console.table([
      measureMerge('the match', [...CLIENTS, 'server'].map(matchFile)),
      measureMerge('without the server', CLIENTS.map(matchFile)),
      measureMerge('event.yfs twice', Array(2).fill(dataFile('replays/event.yfs.gz'))),
    ]);
  console.table(await measureTrees());
} finally {
  stopDisplay();
  removeScratch();
}
