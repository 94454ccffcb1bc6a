// Times one reading of one file in this fresh process, and prints the result as JSON.
import { createReadStream } from 'node:fs';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { readReplay } from '#electron/files/read-replay';
import { columnBytes } from '#shared/replay/track';

const READERS = {
  async baseline(path) {
    let numbers = 0;
    const lines = createInterface({ input: createReadStream(path) });
    lines.on('line', (line) => (numbers += line.split(' ').map(Number).length));
    await once(lines, 'close');
    return () => ({ numbers });
  },
  async parse(path) {
    const replay = await readReplay(path);
    return () => {
      const columns = [replay.launches, ...[...replay.aircraft, ...replay.ground].map(({ track }) => track)];
      const rest = JSON.stringify(replay, (_, value) => (ArrayBuffer.isView(value) ? undefined : value));
      return { bytes: columns.reduce((sum, part) => sum + columnBytes(part), rest.length) };
    };
  },
};

const [reader, path] = process.argv.slice(2);
const started = performance.now();
const describe = await READERS[reader](path);
console.log(JSON.stringify({ ms: performance.now() - started, ...describe() }));
