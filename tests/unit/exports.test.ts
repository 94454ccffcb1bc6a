import { linkSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { exportFile } from '#electron/files/export-file';
import { loadReplay } from '#electron/files/load-replay';
import { analyse } from '#shared/analysis/analyse';
import { CSV_TABLES } from '#shared/exports/subject';
import { distance } from '#shared/geometry/vec3';
import { positionAt } from '#shared/model/replay/pose';
import { weatherAt, weatherHistory } from '#shared/model/replay/weather';
import { ENGLISH } from '#shared/text/locale';
import { hotwash } from '../support/cli';
import { openFiles } from '../support/document';
import { pilotName } from '../support/english';
import { DATA, dataFile, dataFiles, DEMO, scratchFile, scratchFolder } from '../support/files';
import { duel, TRUTH } from '../support/match';
import { event } from '../support/yfs';
import { parse as parseCsv } from 'csv-parse/sync';

function exported(file, name, ...options) {
  const path = join(scratchFolder(), name);
  expect(hotwash('export', file, '-o', path, ...options)).toMatchObject({ status: 0 });
  return path;
}
const textOf = (...values) => readFileSync(exported(...values), 'utf8');
const rowsOf = (file, ...options) => parseCsv(textOf(file, 'a.csv', ...options), { bom: true, columns: true });

/** Each object's properties as last set, and when it was removed. */
function readAcmi(text) {
  const objects = new Map();
  const events = [];
  let time = 0;
  for (const line of text
    .trimEnd()
    .split(/(?<!\\)\n/)
    .slice(2)) {
    if (line[0] === '#') {
      expect(Number(line.slice(1))).toBeGreaterThanOrEqual(time);
      time = Number(line.slice(1));
    } else if (line[0] === '-') objects.get(line.slice(1)).removed = time;
    else {
      const [id, ...pairs] = line.split(/(?<!\\),/);
      const set = Object.fromEntries(pairs.map((pair) => pair.replaceAll('\\,', ',').split(/=(.*)/s)));
      if (set.Event) events.push(set.Event);
      objects.set(id, { ...objects.get(id), ...set });
    }
  }
  return { objects: [...objects.values()], events };
}

describe('a pilot named like a formula and a tag', () => {
  const NAME = '=1+1,<b>x</b>';
  const file = scratchFile('a.yfs', duel(NAME, '@Bandit', [event('TXTEVT', 1, `TXT ${NAME}`)]));

  test.each(CSV_TABLES)('stays text in the CSV of %s', (table) => {
    const cells = rowsOf(file, '--table', table).flatMap(Object.values);
    expect(cells).toContain(`'${NAME}`);
    expect(cells.filter((cell) => /^[=+@]/.test(cell))).toEqual([]);
  });

  test('stays text in the report', () => {
    const html = textOf(file, 'a.html');
    expect(html).not.toContain('<b>x');
    expect(html).toMatch(/=1\+1,&(lt|#60);b/);
  });

  test('stays one value in ACMI', () =>
    expect(readAcmi(textOf(file, 'a.acmi')).objects.map(({ Pilot }) => Pilot)).toContain(NAME));

  test('stays the name in a trimmed replay', async () =>
    expect((await loadReplay(exported(file, 'a.yfs'))).aircraft[0].name).toBe(NAME));
});

test('ACMI has the aircraft, weapons, kills and removals, zipped or plain', async () => {
  const text = textOf(DEMO, 'a.txt.acmi');
  const demo = await loadReplay(DEMO);
  expect(text).toMatch(/^\uFEFFFileType=text\/acmi\/tacview\nFileVersion=2\.2\n/);
  const { objects, events } = readAcmi(text);
  const ofType = (tag) => objects.filter(({ Type }) => Type?.split('+').includes(tag));
  expect(ofType('Air')).toHaveLength(demo.aircraft.length);
  expect(ofType('Missile').length).toBeGreaterThan(0);
  expect(ofType('Missile').filter(({ removed }) => !removed)).toEqual([]);
  expect(events.filter((text) => text.startsWith('Destroyed|')).length).toBeGreaterThanOrEqual(demo.kills.length);
  const zip = unzipSync(readFileSync(exported(DEMO, 'a.zip.acmi')));
  expect(Buffer.from(zip['a.txt.acmi']).toString()).toBe(text);
});

test('a CSV is of the events by default, within the range, and the same in any locale', () => {
  const rows = rowsOf(DEMO, '--from', '20', '--to', '60');
  expect(Object.keys(rows[0])).toEqual(['time', 'kind', 'text', 'match', 'date']);
  expect(rows.filter(({ time }) => time < 20 || time > 60)).toEqual([]);
  const plain = textOf(DEMO, 'a.html');
  vi.stubEnv('LC_ALL', 'de_DE.UTF-8');
  expect(textOf(DEMO, 'a.html')).toBe(plain);
  expect(rowsOf(DEMO, '--from', '20', '--to', '60')).toEqual(rows);
  vi.unstubAllEnvs();
});

test('a page with no player has no script, and needs nothing from outside', () => {
  const html = textOf(DEMO, 'a.html', '--no-player');
  for (const section of ['Scoreboard', 'Map', 'Kills', 'Shots', 'Weather']) expect(html).toContain(`>${section}</h2>`);
  expect(html).not.toMatch(/<script|<link|src=|href="[^#]/);
});

test.each([DEMO, ...dataFiles(/^(?!.*event).*\.yfs(\.gz)?$/, 'replays')])(
  'a trimmed %s has the kills, places and weather of that range',
  async (file) => {
    const whole = await loadReplay(file);
    const [from, to] = [0.3, 0.8].map((share) => Math.round(whole.start + share * (whole.end - whole.start)));
    const part = await loadReplay(exported(file, 'a.yfs', '--from', `${from}`, '--to', `${to}`));
    expect(part.warnings).toEqual([]);
    const inRange = whole.kills.filter(({ time }) => time >= from && time <= to);
    const pilot = (replay, id) => replay[id?.[0] === 'G' ? 'ground' : 'aircraft'][id?.slice(1)]?.type;
    const told = (replay, kills, shift) =>
      kills.map((kill) => [
        Math.round(kill.time * 10 + 0.001) - shift * 10,
        pilot(replay, kill.killer),
        pilot(replay, kill.victim),
        kill.weapon,
      ]);
    expect(told(part, part.kills, 0)).toEqual(told(whole, inRange, from));
    for (const { type, track } of part.aircraft.filter(({ samples }) => samples)) {
      const time = track.time[0];
      const alike = whole.aircraft.filter((one) => one.type === type && one.samples);
      const gaps = alike.map((one) => distance(positionAt(one.track, time + from), positionAt(track, time)));
      expect(Math.min(...gaps)).toBeLessThan(0.5);
    }
    for (const time of [0, 3, to - from]) {
      const now = weatherAt(weatherHistory(part), time);
      const then = weatherAt(weatherHistory(whole), time + from);
      expect(distance(now.wind, then.wind)).toBeLessThan(0.05);
      expect([now.visibility, now.night]).toEqual([expect.closeTo(then.visibility, -1), then.night]);
    }
  },
);

test('a trimmed replay starts with what is left of the loadout', async () => {
  const loadout = event('WPNCFG', 0, 'AIRID 1', 'CFG GUN 100', 'CFG AIM9 2');
  const file = scratchFile('a.yfs', duel('Viper', 'Bandit', [loadout]));
  const { aircraft } = await loadReplay(exported(file, 'a.yfs', '--from', '11'));
  expect(aircraft[0].commands).toEqual(['UNLOADWP', 'LOADWEPN GUN 99', 'LOADWEPN AIM9 2']);
});

test.skipIf(!DATA)('a merged export reads back with the true deaths', async () => {
  const replay = await loadReplay(exported(dataFile('replays/match'), 'a.yfs', '--from', '0'));
  expect([replay.warnings, replay.aircraft.length]).toEqual([[], TRUTH.sorties.length]);
  const deaths = TRUTH.sorties.filter(({ fatalHitAt }) => fatalHitAt).sort((a, b) => a.fatalHitAt - b.fatalHitAt);
  expect(
    analyse(replay).losses.map(({ victim, by }) => [pilotName(replay, victim), by && pilotName(replay, by)]),
  ).toEqual(deaths.map(({ pilot, killer }) => [pilot, killer ?? expect.any(String)]));
});

test('no export writes over a replay', () => {
  const text = duel('Viper');
  const file = scratchFile('a.yfs', text);
  const other = scratchFile('b.yfs', text);
  const link = join(dirname(file), 'link.csv');
  linkSync(file, link);
  for (const target of [file, other, link]) {
    expect(hotwash('export', file, '-o', target, '--force')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/never writes over/),
    });
    expect(readFileSync(target, 'utf8')).toBe(text);
  }
});

test('a trimmed replay is replaced only with --force', () => {
  const file = scratchFile('a.yfs', duel('Viper'));
  const clip = join(dirname(file), 'clip.YFS');
  hotwash('export', file, '-o', clip, '--to', '5');
  const first = readFileSync(clip, 'utf8');
  expect(hotwash('export', file, '-o', clip)).toMatchObject({ status: 1, stderr: expect.stringMatching(/--force/) });
  expect(readFileSync(clip, 'utf8')).toBe(first);
  expect(hotwash('export', file, '-o', clip, '--force').status).toBe(0);
  expect(readFileSync(clip, 'utf8').length).toBeGreaterThan(first.length);
});

test('a cancelled export leaves the old file as it was, and nothing else', async () => {
  const path = scratchFile('a.acmi', 'old');
  const { document, replay } = await openFiles([DEMO]);
  const stop = new AbortController();
  const subject = document.exportSubject({ from: 0, to: replay.end, table: 'events', locale: ENGLISH });
  await expect(exportFile(path, subject, { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow(
    /abort/,
  );
  expect([readdirSync(dirname(path)), readFileSync(path, 'utf8')]).toEqual([['a.acmi'], 'old']);
});

test.each([
  [['-o', 'a.pdf'], /must end in/],
  [['-o', join(scratchFolder(), 'a.csv'), '--from', '9000'], /range holds nothing/],
])('%j is refused with the cause', (options, cause) =>
  expect(hotwash('export', DEMO, ...options).stderr).toMatch(cause),
);
