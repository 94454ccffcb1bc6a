import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadMatch } from '#electron/files/load-match';
import { saveNotes } from '#electron/files/notes-files';
import { findRef, landmarksOf, refTo } from '#shared/notes/anchors';
import { combined, notesIn } from '#shared/notes/entries';
import { hotwash } from '../support/cli.js';
import { DATA, DEMO, ROOT, scratchFile, scratchFolder, scratchTree, unzipped } from '../support/files.js';
import { copyOfMatch, duel, TRUTH } from '../support/match.js';

const camera = {
  mode: 'orbit',
  heading: 0,
  pitch: 0,
  range: 50,
  span: 1,
  margin: 1,
  pan: [0, 0, 0],
  anchor: [0, 0, 0],
  glance: [0, 0],
};
const note = (time, more) => ({
  kind: 'note',
  time,
  end: null,
  text: 'Break!',
  camera,
  subject: null,
  second: null,
  strokes: [],
  ...more,
});
const notesOf = ({ replay, match }, ...values) => ({
  hotwashNotes: 1,
  fingerprints: match.sources.map(({ fingerprint }) => fingerprint),
  landmarks: landmarksOf(replay),
  entries: values.map((value, i) => ({ id: `${i}`, edited: 1, value })),
});
const texts = ({ notes }) => notesIn(notes.entries).map(({ time, text }) => [time, text]);

test('notes saved beside a replay return with it, and not with another', async () => {
  const folder = scratchTree({ 'a.yfs': duel('Viper'), 'b.yfs': unzipped(DEMO) });
  const file = join(folder, 'a.yfs');
  saveNotes(notesOf(await loadMatch([file]), note(4.25)), null, file, 'a', scratchFolder());
  expect(readdirSync(folder).sort()).toEqual(['a.hotwash.json', 'a.yfs', 'b.yfs']);
  expect(texts(await loadMatch([file]))).toEqual([[4.25, 'Break!']]);
  expect(texts(await loadMatch([join(folder, 'b.yfs')]))).toEqual([]);
});

test('a version 1 file, as released, opens whole', async () => {
  const stored = readFileSync(join(ROOT, 'tests/fixtures/demo-v1.hotwash.json'), 'utf8');
  const resaved = `\uFEFF${stored.replaceAll('\n', '\r\n')}`;
  const { notes } = await loadMatch([scratchTree({ 'demo.yfs': unzipped(DEMO), 'From Kite.HOTWASH.json': resaved })]);
  expect(notes.entries).toEqual(JSON.parse(stored).entries);
});

test('where the folder takes no file, notes go to the spare folder and are found there', async () => {
  const [file, spare] = [scratchFile('a.yfs', duel('Viper')), join(scratchFolder(), 'notes')];
  // Permissions do not stop root, but nobody can write below a plain file.
  const path = saveNotes(notesOf(await loadMatch([file]), note(3)), null, join(file, 'a.yfs'), 'a', spare);
  expect(dirname(path)).toBe(spare);
  expect(texts(await loadMatch([file], { spareNotes: spare }))).toEqual([[3, 'Break!']]);
});

test.each([
  ['{"hotwashNotes":1,"entr', /damaged/],
  ['{"hotwashNotes":2}', /newer Hotwash/],
])('%s is reported and never written over', async (content, problem) => {
  const folder = scratchTree({ 'a.yfs': duel('Viper'), 'a.hotwash.json': content });
  const [file, theirs] = [join(folder, 'a.yfs'), join(folder, 'a.hotwash.json')];
  const opened = await loadMatch([file]);
  expect(opened.notes.problems).toEqual([expect.stringMatching(problem)]);
  saveNotes(notesOf(opened, note(3)), theirs, file, 'a', scratchFolder());
  expect(readFileSync(theirs, 'utf8')).toBe(content);
  expect(texts(await loadMatch([file]))).toEqual([[3, 'Break!']]);
});

test('what a crash leaves of a save does not hide the last whole one', async () => {
  const file = scratchFile('a.yfs', duel('Viper'));
  const path = saveNotes(notesOf(await loadMatch([file]), note(3)), null, file, 'a', scratchFolder());
  writeFileSync(`${path}.123456`, '{"hotwashNo');
  expect((await loadMatch([file])).notes).toMatchObject({ path, problems: [], entries: [{ id: '0' }] });
});

test('of two copies the later edit wins, and a deleted note stays deleted', () => {
  const mine = [
    { id: 'a', edited: 5, value: null },
    { id: 'b', edited: 1, value: note(1) },
  ];
  const theirs = [
    { id: 'a', edited: 2, value: note(2) },
    { id: 'b', edited: 3, value: note(7) },
  ];
  for (const lists of [
    [mine, theirs],
    [theirs, mine],
  ])
    expect(notesIn(combined(...lists)).map(({ time }) => time)).toEqual([7]);
});

test('the scoreboard follows a rejected kill', async () => {
  const file = scratchFile('a.yfs', duel('Viper'));
  const kills = () =>
    hotwash('season', dirname(file), '--json')
      .json()
      .pilots.find(({ name }) => name === 'Viper').kills;
  expect(kills()).toBe(1);
  const opened = await loadMatch([file]);
  const verdict = { kind: 'verdict', time: 10, victim: refTo(opened.replay.aircraft[1], 10), counts: false };
  saveNotes(notesOf(opened, verdict), null, file, 'a', scratchFolder());
  expect(kills()).toBe(0);
});

describe.skipIf(!DATA)('the recorded match', () => {
  test("notes on one pilot's file find their moment and aircraft in the merge and in a wingman's file", async () => {
    const folder = copyOfMatch();
    const file = join(folder, 'client4.yfs.gz');
    const opened = await loadMatch([file]);
    const flying = opened.replay.aircraft.find(({ name, track }) => name === '[RED]Kite' && track.time.at(-1) > 200);
    saveNotes(
      notesOf(opened, note(200, { end: 210, subject: refTo(flying, 200) })),
      null,
      file,
      'client4',
      scratchFolder(),
    );
    const zeroOf = (name) => TRUTH.clocks[name].serverTimeAtZero;
    for (const [path, zero] of [
      [folder, 0],
      [join(folder, 'client1.yfs.gz'), zeroOf('client1')],
    ]) {
      const { replay, notes } = await loadMatch([path]);
      const [{ time, end, subject }] = notesIn(notes.entries);
      expect(Math.abs(time + zero - 200 - zeroOf('client4'))).toBeLessThan(0.5);
      expect(end - time).toBeCloseTo(10);
      const { name, track } = findRef(replay, subject, time);
      expect([name, track.time[0] < time, track.time.at(-1) > time]).toEqual(['[RED]Kite', true, true]);
    }
  });
});
