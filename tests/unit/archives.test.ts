import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { hotwash } from '../support/cli';
import { openFiles } from '../support/document';
import { worded } from '../support/english';
import { scratchFile, scratchTree } from '../support/files';
import { installation, note } from '../support/notes';
import { onlineMatch } from '../support/online-match';

const { views, sorties } = onlineMatch(2, { seconds: 60 });
const [first, second, third] = views.map((view) => Buffer.from(view.text()));
const summaryOf = (...paths) => hotwash('summary', ...paths, '--json').json();

test('a zip of replays and notes opens like a folder', async () => {
  const folder = scratchTree({ 'a.yfs': first, 'b.yfs': second });
  const opened = await installation('0000000a')(folder);
  await opened.write('1', note(20));
  const zip = scratchFile(
    '夜.ZIP',
    zipSync({
      'night\\a.yfs': first,
      'night/はやぶさ.YFS.gz': [gzipSync(second), { level: 0 }],
      'night/m.hotwash.json': readFileSync(opened.keeper.path),
      '__MACOSX/night/._a.yfs': Buffer.from('junk'),
      'readme.txt': Buffer.from('gg'),
    }),
  );
  const zipped = summaryOf(zip);
  const plain = summaryOf(folder);
  expect(zipped.sources.map(({ file }) => file).sort()).toEqual([`${zip}/night/a.yfs`, `${zip}/night/はやぶさ.YFS.gz`]);
  expect({ ...zipped, sources: null }).toEqual({ ...plain, sources: null });
  expect([zipped.notes.length, zipped.aircraft.length]).toEqual([1, sorties.length]);
});

test("a folder's zips join its other files, in a season too, and what cannot be opened is named", () => {
  const zip = zipSync({ 'b.yfs': second, 'inner.zip': zipSync({ 'c.yfs': third }) });
  const folder = scratchTree({
    'a.yfs': first,
    'b.zip': zip,
    'add-on.zip': zipSync({ 'a.dnm': first }),
    'c.7z': '',
    'cut.zip': zip.subarray(0, 5000),
  });
  const { sources, leftOut } = summaryOf(folder);
  expect(sources).toHaveLength(2);
  expect(leftOut).toEqual([
    { file: `${join(folder, 'b.zip')}/inner.zip`, reason: expect.stringMatching(/inside a zip; unpack it first/) },
    { file: join(folder, 'c.7z'), reason: 'Hotwash cannot open a .7z file; unpack it first' },
    { file: join(folder, 'cut.zip'), reason: expect.stringMatching(/cut off/) },
  ]);
  expect(hotwash('season', folder, '--json').json()).toMatchObject({ matches: [{ files: { length: 2 } }], leftOut });
});

/** Changes a field of the first entry of the zip's directory. */
function patched(files, offset, change) {
  const zip = Buffer.from(zipSync(files));
  const at = zip.indexOf('PK\x01\x02') + offset;
  zip.writeUInt32LE(change(zip.readUInt32LE(at)) >>> 0, at);
  return zip;
}

test.each([
  ['a.rar', /cannot open a \.rar file; unpack it first/, () => ''],
  ['a.zip', /no \.yfs file/, () => zipSync({ 'a.txt': first })],
  [
    'a.zip',
    /more than 10,000 files/,
    () => zipSync(Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [`${i}.yfs`, new Uint8Array(0)]))),
  ],
  ['a.zip', /over 200 times its size/, () => zipSync({ 'a.yfs': Buffer.alloc(1e8, 'REM\n') })],
  ['a.zip', /password/, () => patched({ 'a.yfs': first }, 8, (flags) => flags | 1)],
  ['a.zip', /damaged/, () => patched({ 'a.yfs': first }, 16, (crc) => ~crc)],
  ['a.zip', /too many bytes/, () => patched({ 'a.yfs': first }, 24, () => 100)],
])('%s is refused: %s', (name, cause, content) =>
  expect(worded(openFiles([scratchFile(name, content())]))).rejects.toThrow(cause),
);
