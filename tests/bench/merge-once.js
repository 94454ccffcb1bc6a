// Parses and merges the files named, once, in a fresh process, and prints both times.
import { loadReplay } from '#electron/files/load-replay';
import { merge } from '#shared/analysis/merge/merge';

const started = performance.now();
const recordings = [];
for (const file of process.argv.slice(2)) recordings.push({ file, replay: await loadReplay(file) });
const parsed = performance.now();
merge(recordings);
console.log(JSON.stringify({ parse: parsed - started, merge: performance.now() - parsed }));
