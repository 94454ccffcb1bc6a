import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadReplay } from '#electron/files/load-replay';
import { notesIn } from '#shared/notes/entries';
import { findRef, refTo } from '#shared/notes/refs';
import { hotwash } from '../support/cli';
import { openFiles } from '../support/document';
import {
  caseFile,
  DATA,
  dataFile,
  dataFiles,
  DEMO,
  readJson,
  ROOT,
  scratchFile,
  scratchFolder,
  scratchTree,
  unzipped,
} from '../support/files';
import { copyOfMatch, duel, TRUTH } from '../support/match';
import { installation, note, notesShownOn } from '../support/notes';
import { onlineMatch } from '../support/online-match';
import { clipOf } from '../support/yfs';
import * as fc from 'fast-check';

const MINE = '0000000a';
const HIS = '0000000b';
const fixture = (name) => readFileSync(join(ROOT, 'tests/fixtures', name), 'utf8');
const notesFiles = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .sort();

describe('saving', () => {
  test('notes saved beside a replay return with it, and not with another', async () => {
    const folder = scratchTree({ 'a.yfs': duel('Viper'), 'b.yfs': unzipped(DEMO) });
    await (await installation(MINE)(join(folder, 'a.yfs'))).write('1', note(4.25));
    expect(notesFiles(folder)).toEqual([`a.${MINE}.hotwash.json`]);
    expect(await notesShownOn(join(folder, 'a.yfs'))).toEqual([[4.25, 'Break!']]);
    expect(await notesShownOn(join(folder, 'b.yfs'))).toEqual([]);
  });

  test("never writes to a wingman's file, and goes back to its own on a later day", async () => {
    const file = scratchFile('m.yfs', duel('Viper'));
    await (await installation(HIS)(file)).write('his', note(1));
    const [his, first] = [`m.${HIS}.hotwash.json`, '0 first.hotwash.json'].map((name) => join(dirname(file), name));
    renameSync(his, first);
    const before = readFileSync(first, 'utf8');
    const open = installation(MINE);
    for (const time of [2, 3]) await (await open(file)).write(`${time}`, note(time));
    expect([readFileSync(first, 'utf8'), notesFiles(dirname(file))]).toEqual([
      before,
      ['0 first.hotwash.json', `m.${MINE}.hotwash.json`],
    ]);
    rmSync(first);
    expect(await notesShownOn(file)).toHaveLength(3);
  });

  test('keeps what reached its own file after it was opened', async () => {
    const file = scratchFile('m.yfs', duel('Viper'));
    const desk = await installation(MINE)(file);
    const laptop = await installation(MINE)(file);
    await desk.write('1', note(1));
    await laptop.write('2', note(2));
    await desk.write('3', note(3));
    expect([notesFiles(dirname(file)).length, (await notesShownOn(file)).length]).toEqual([1, 3]);
  });

  test('where the folder takes no file, notes are kept in the backup folder and found there', async () => {
    const file = scratchFile('a.yfs', duel('Viper'));
    const open = installation(MINE);
    const opened = await open(file);
    // Permissions do not stop root, but nobody can write a file over a folder.
    mkdirSync(join(dirname(file), `a.${MINE}.hotwash.json.${process.pid}.partial`));
    await opened.write('1', note(3));
    expect(opened.keeper.path).toMatch(/notes.map-TEST/);
    expect(notesIn((await open(file)).notes)).toMatchObject([{ time: 3 }]);
  });

  test.each([
    ['{"hotwashNotes":1,"entr', /damaged/],
    ['{"hotwashNotes":3}', /newer Hotwash/],
  ])('%s is reported and never written over', async (content, problem) => {
    const folder = scratchTree({ 'a.yfs': duel('Viper'), [`a.${MINE}.hotwash.json`]: content });
    const opened = await installation(MINE)(join(folder, 'a.yfs'));
    expect(opened.problems).toEqual([expect.stringMatching(problem)]);
    await opened.write('1', note(3));
    expect(readFileSync(join(folder, `a.${MINE}.hotwash.json`), 'utf8')).toBe(content);
    expect(await notesShownOn(join(folder, 'a.yfs'))).toEqual([[3, 'Break!']]);
  });

  test.each([
    'm.hotwash (1).json',
    'M.HOTWASH - Copy.JSON',
    'm.hotwash.sync-conflict-20270101-120000-ABCDEFG.json',
    "m.hotwash (Kite's conflicted copy 2027-01-01).json",
    'm.hotwash-DESKTOP-4F2K.json',
  ])('reads %s', async (name) => {
    const file = scratchFile('m.yfs', duel('Viper'));
    const opened = await installation(HIS)(file);
    await opened.write('1', note(3));
    renameSync(opened.keeper.path, join(dirname(file), name));
    writeFileSync(`${opened.keeper.path}.123456.partial`, '{"hotwashNo');
    expect(await openFiles([file])).toMatchObject({ problems: [], notes: [{ id: '1' }] });
  });

  test("any interleaving of two people's edits, saves and file copies ends with the latest edit of every entry", async () => {
    const views = onlineMatch(5, { pilots: 2, seconds: 40 }).views.map((view) => view.text());
    const actions = fc.tuple(
      fc.nat(1),
      fc.constantFrom('edit', 'edit', 'delete', 'save', 'send', 'send stale', 'look', 'reopen'),
      fc.nat(5),
    );
    await fc.assert(
      fc.property(fc.array(actions, { minLength: 10, maxLength: 25 }), async (steps) => {
        const people = [];
        for (const [i, author] of [MINE, HIS].entries()) {
          const file = scratchFile('m.yfs', views[i]);
          const open = installation(author);
          people.push({ file, folder: dirname(file), open, opened: await open(file) });
        }
        const expected = new Map();
        const sent = [];
        const contentsOf = ({ folder }) => notesFiles(folder).map((name) => [name, readFileSync(join(folder, name))]);
        const deliver = (files, { folder }) =>
          files.forEach(([name, bytes]) => writeFileSync(join(folder, name), bytes));
        for (const [step, [who, action, id]] of steps.entries()) {
          const person = people[who];
          const other = people[1 - who];
          if (action === 'edit' || action === 'delete') {
            expected.set(id, action === 'edit' ? `step ${step}` : null);
            person.opened.edit(`${id}`, action === 'edit' ? note(15 + id, { text: `step ${step}` }) : null);
          } else if (action === 'send') deliver(sent[sent.push(contentsOf(person)) - 1], other);
          else if (action === 'send stale') deliver(sent[id % sent.length] ?? [], other);
          else if (action === 'look') await person.opened.look();
          else await person.opened.keeper.flush();
          if (action === 'reopen') person.opened = await person.open(person.file);
        }
        for (const person of people) {
          await person.opened.keeper.flush();
          await (await person.open(person.file)).keeper.flush();
        }
        // Each sends the other their own file, as it now is.
        people.forEach((person, i) =>
          deliver(
            contentsOf(person).filter(([name]) => name.includes([MINE, HIS][i])),
            people[1 - i],
          ),
        );
        for (const { file } of people)
          expect((await notesShownOn(file)).map(([, text]) => text).sort()).toEqual(
            [...expected.values()].filter(Boolean).sort(),
          );
      }),
      { numRuns: 40 },
    );
  });
});

describe('finding their match', () => {
  async function expectApart(first, second) {
    const folder = scratchTree({ 'a.yfs': unzipped(first), 'b.yfs': unzipped(second) });
    const opened = await installation(MINE)(join(folder, 'a.yfs'));
    await opened.write('1', note(opened.replay.start));
    expect(await notesShownOn(join(folder, 'a.yfs'))).toHaveLength(1);
    expect((await openFiles([join(folder, 'b.yfs')])).notes).toEqual([]);
  }

  test('they do not show on another flight from the same start', () =>
    expectApart(...['monday', 'tuesday'].map((day) => caseFile(`mission-flown-twice/${day}.yfs.gz`))));

  test.skipIf(!DATA)('nor on another mission with as many aircraft', () =>
    expectApart(...dataFiles(/(tb|ba)diamond\.yfs$/i, 'game')),
  );

  test('a clip shows those in its range, and an edit there leaves the rest where they were', async () => {
    const folder = scratchTree({ 'demo.yfs': unzipped(DEMO), 'clip.yfs': clipOf(await loadReplay(DEMO), 100, 130) });
    const [whole, clip] = ['demo.yfs', 'clip.yfs'].map((name) => join(folder, name));
    const open = installation(MINE);
    const opened = await open(whole);
    for (const time of [20, 110, 250]) await opened.write(`${time}`, note(time));
    expect(await notesShownOn(clip)).toEqual([[10, 'Break!']]);
    const onClip = await open(clip);
    await onClip.write('110', note(10, { text: 'Edited' }));
    await onClip.write('new', note(25, { text: 'New' }));
    expect(await notesShownOn(whole)).toEqual([
      [20, 'Break!'],
      [110, 'Edited'],
      [125, 'New'],
      [250, 'Break!'],
    ]);
    expect(notesFiles(folder)).toHaveLength(1);
  });

  test.skipIf(!DATA)(
    "notes on one pilot's file find their moment and aircraft in the merge and in a wingman's file",
    async () => {
      const folder = copyOfMatch();
      const opened = await installation(MINE)(join(folder, 'client4.yfs.gz'));
      const flying = opened.replay.aircraft.find(({ name, track }) => name === '[RED]Kite' && track.time.at(-1) > 200);
      await opened.write('1', note(200, { end: 210, subject: refTo(flying, 200) }));
      const zeroOf = (name) => TRUTH.clocks[name].serverTimeAtZero;
      for (const [path, zero] of [
        [folder, 0],
        [join(folder, 'client1.yfs.gz'), zeroOf('client1')],
      ]) {
        const { replay, notes } = await openFiles([path]);
        const [{ time, end, subject }] = notesIn(notes);
        expect(Math.abs(time + zero - 200 - zeroOf('client4'))).toBeLessThan(0.3);
        expect(end - time).toBeCloseTo(10, 1);
        const { name, track } = findRef(replay, subject, time);
        expect([name, track.time[0] < time, track.time.at(-1) > time]).toEqual(['[RED]Kite', true, true]);
      }
    },
  );

  test.skipIf(!DATA)(
    'notes on the merge follow the clock of a game that froze, into a clip of its file too',
    async () => {
      const folder = scratchFolder();
      for (const name of ['server', 'client1'])
        copyFileSync(dataFile(`hard-match/${name}.yfs.gz`), join(folder, `${name}.yfs.gz`));
      const opened = await installation(MINE)(folder);
      for (const time of [100, 200]) await opened.write(`${time}`, note(time));
      const frozen = join(folder, 'frozen.yfs.gz');
      copyFileSync(dataFile('hard-match/client4.yfs.gz'), frozen);
      const near = (time) => [expect.closeTo(time, 0), 'Break!'];
      expect(await notesShownOn(frozen)).toEqual([near(100 - 5.489), near(200 - 9.512)]);
      writeFileSync(join(folder, 'clip.yfs'), clipOf(await loadReplay(frozen), 180, 210));
      expect(await notesShownOn(join(folder, 'clip.yfs'))).toEqual([near(200 - 9.512 - 180)]);
    },
  );
});

describe('files that a release wrote', () => {
  test.each([1, 2])('version %i opens whole', async (version) => {
    const stored = fixture(`demo-v${version}.hotwash.json`);
    const resaved = `\uFEFF${stored.replaceAll('\n', '\r\n')}`;
    const folder = scratchTree({ 'demo.yfs': unzipped(DEMO), 'From Kite.HOTWASH.json': resaved });
    const expected = JSON.parse(stored).entries.map(({ id, edited, value }) => {
      const { kind, time, victim } = value ?? {};
      return {
        id,
        edited,
        value:
          kind === 'verdict'
            ? { kind: 'ruling', time, victim, decision: 'void-kill', killer: null, reason: '' }
            : value,
      };
    });
    expect((await openFiles([folder])).notes).toEqual(expected);
    expect(
      hotwash('summary', folder, '--json')
        .json()
        .losses.filter(({ rejected }) => rejected),
    ).toMatchObject([{ time: expect.closeTo(86.7, 0) }]);
  });

  test("version 2 keeps the match's details, the agenda's order, charts, arrows and text", async () => {
    const stored = fixture('demo-v2-agenda.hotwash.json');
    const { notes } = await openFiles([scratchTree({ 'demo.yfs': unzipped(DEMO), 'm.hotwash.json': stored })]);
    expect(notes).toEqual(JSON.parse(stored).entries.map(({ id, edited, value }) => ({ id, edited, value })));
    for (const part of ['"detail"', '"order"', '"chart"', '"group"', '"isArrow"', '"Break"'])
      expect(stored).toContain(part);
  });

  test('version 1 is carried into the new file, and is left as it is', async () => {
    const folder = scratchTree({ 'demo.yfs': unzipped(DEMO), 'demo.hotwash.json': fixture('demo-v1.hotwash.json') });
    const opened = await installation(MINE)(folder);
    await opened.write('new', note(5));
    expect(readFileSync(join(folder, 'demo.hotwash.json'), 'utf8')).toBe(fixture('demo-v1.hotwash.json'));
    rmSync(join(folder, 'demo.hotwash.json'));
    expect((await openFiles([folder])).notes).toEqual([...opened.notes, expect.objectContaining({ id: 'new' })]);
  });

  test.skipIf(!DATA)(
    "version 1 on the hard match keeps its verdicts and offsets, and shows on one pilot's file and clip",
    async () => {
      const folder = scratchTree({ 'm.hotwash.json': fixture('hard-match-v1.hotwash.json') });
      for (const path of dataFiles(/\.gz$/, 'hard-match'))
        copyFileSync(path, join(folder, path.replace(/.*[\\/]/, '')));
      const { notes, sources, losses, aircraft } = hotwash('summary', folder, '--json').json();
      expect(notes.map(({ time }) => time)).toEqual([60, 250]);
      const { offset, measuredOffset } = sources.find(({ file }) => file.includes('client6'));
      expect(offset - measuredOffset).toBeCloseTo(0.5);
      const pilotOf = (id) => aircraft[id.slice(1)].pilot.slice(0, 8);
      // The first was 3.7 s late when the verdict was made; the second is the escape that the lead upheld as a kill.
      expect(
        losses
          .filter(({ ruling }) => ruling)
          .map(({ time, victim, ruling }) => [Math.round(time), pilotOf(victim), ruling.decision]),
      ).toEqual([
        [25, '[RED]第30', 'void-kill'],
        [104, '[RED]Bar', 'credit'],
      ]);
      const zero = readJson(dataFile('hard-match/truth.json')).clocks.client2.serverTimeAtZero;
      const near = (time) => [expect.closeTo(time - zero, 0), expect.any(String)];
      expect(await notesShownOn(join(folder, 'client2.yfs.gz'))).toEqual([near(60), near(250)]);
      writeFileSync(join(folder, 'clip.yfs'), clipOf(await loadReplay(join(folder, 'client2.yfs.gz')), 230, 260));
      // The clip has only copies of what the notes' few landmarks are of, and its link stalls, which makes those late.
      const [[time, text], ...others] = await notesShownOn(join(folder, 'clip.yfs'));
      expect([Math.abs(time - (20 - zero)) < 1, text, others]).toEqual([true, 'Regroup', []]);
    },
  );

  test('version 1 shows on a clip, and not on another flight with its fingerprint', async () => {
    const stored = JSON.parse(fixture('demo-v1.hotwash.json'));
    const { time, text } = stored.entries[0].value;
    const clip = clipOf(await loadReplay(DEMO), time - 10, time + 20);
    expect(await notesShownOn(scratchTree({ 'clip.yfs': clip, 'm.hotwash.json': JSON.stringify(stored) }))).toEqual([
      [expect.closeTo(10, 2), text],
    ]);
    for (const { position } of stored.landmarks) position[0] += 500;
    expect(
      await notesShownOn(scratchTree({ 'demo.yfs': unzipped(DEMO), 'm.hotwash.json': JSON.stringify(stored) })),
    ).toEqual([]);
  });
});
