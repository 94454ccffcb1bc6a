import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse as parseCsv } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { isLanding } from '#shared/analysis/movements/types';
import { scoresOf } from '#shared/analysis/scores';
import { storyOf } from '#shared/analysis/story/story';
import { debriefOf } from '#shared/document/snapshot';
import { decode, encode } from '#shared/exports/page/codec';
import { hashOfLink, linkOfHash } from '#shared/exports/page/content';
import { thinnedTrack, TOLERANCES } from '#shared/exports/page/thinning';
import { exportSizes } from '#shared/exports/sizes';
import { distance } from '#shared/geometry/vec3';
import { findObject } from '#shared/model/replay/model';
import { positionAt, samplePosition, stateAt } from '#shared/model/replay/pose';
import { chatSummary } from '#shared/text/chat-summary';
import { ENGLISH } from '#shared/text/locale';
import { hotwash } from '../support/cli';
import { openFiles } from '../support/document';
import { DATA, dataFile, DEMO, ROOT, scratchFile, scratchFolder, scratchTree, unzipped } from '../support/files';
import { duel } from '../support/match';
import { installation, note } from '../support/notes';
import { onlineMatch } from '../support/online-match';
import { recording } from '../support/recordings';
import { event } from '../support/yfs';

function exported(name, ...words) {
  const path = join(scratchFolder(), name);
  expect(hotwash('export', '-o', path, ...words)).toMatchObject({ status: 0 });
  return path;
}

/** What a page's player is given. */
function pageOf(...words) {
  const path = exported('a.html', ...words);
  const html = readFileSync(path, 'utf8');
  const parts = [...html.matchAll(/class="content">([^<]*)/g)].map(([, text]) =>
    gunzipSync(Buffer.from(text, 'base64')),
  );
  const [content, ...scenery] = parts.map((bytes) => decode(bytes));
  return {
    size: statSync(path).size,
    html,
    content,
    scenery,
    everything: html + parts.map((bytes) => bytes.subarray(0, bytes.indexOf(10))).join(),
  };
}

describe("a page's data", () => {
  it('comes back from its bytes, each number within its step', async () => {
    const column = fc.array(fc.double({ min: -1e6, max: 1e6, noNaN: true }));
    await fc.assert(
      fc.property(column, fc.uint8Array(), fc.string({ unit: 'grapheme' }), (numbers, status, text) => {
        const back = decode(
          encode({
            text,
            list: [{ x: Float64Array.from(numbers), status }, Infinity, null],
            lives: Float32Array.of(1, Infinity, 2),
          }),
        );
        expect(back).toMatchObject({
          text,
          list: [{ status }, Infinity, null],
          lives: Float32Array.of(1, Infinity, 2),
        });
        expect([...back.list[0].x].every((value, i) => Math.abs(value - numbers[i]) < 0.0101)).toBe(true);
      }),
    );
  });

  it.each(TOLERANCES)('is thinned to within $metres m, and keeps each change of state', async (tolerance) => {
    for (const sortie of (await recording('demo')).replay.aircraft) {
      const { track } = sortie;
      const thin = thinnedTrack(track, tolerance);
      expect(thin.time.length).toBeLessThan(track.time.length / 3);
      const strays = [...track.time].filter(
        (time, i) =>
          distance(positionAt(thin, time), samplePosition(track, i)) > tolerance.metres + 1e-3 ||
          stateAt({ track: thin }, time) !== stateAt(sortie, time),
      );
      expect(strays).toEqual([]);
    }
  });

  it.skipIf(!DATA).each([
    ['replays/match', 3e6],
    ['replays/event.yfs.gz', 10e6],
    ['flown/circuits.yfs.gz', 3e6],
  ])('of %s is small, within 1 m around every shot and landing, and has the true scores', async (name, most) => {
    const { size, content } = pageOf(dataFile(name), '--game', dataFile('game'));
    const { replay, document } = await openFiles([dataFile(name)]);
    const { shots, movements } = document.debrief();
    const spans = [
      ...shots.flatMap(({ shooter, target, time, endTime }) =>
        [shooter, target].map((id) => [id, time - 2, endTime + 2]),
      ),
      ...movements.filter(isLanding).map(({ aircraft, time }) => [aircraft, time - 30, time + 3]),
    ].filter(([id]) => findObject(replay, id));
    let worst = 0;
    for (const [id, from, to] of spans)
      for (let time = from; time < to; time += 0.07)
        worst = Math.max(
          worst,
          distance(...[replay, content.replay].map((one) => positionAt(findObject(one, id).track, time))),
        );
    expect([size < most, spans.length > 20]).toEqual([true, true]);
    expect(worst).toBeLessThan(1);
    const tally = ({ name: pilot, kills, losses, sorties, weapons }) => ({ pilot, kills, losses, sorties, weapons });
    expect(scoresOf(content.replay, debriefOf(content)).pilots.map(tally)).toEqual(
      hotwash('summary', dataFile(name), '--json', '--game', dataFile('game')).json().scores.pilots.map(tally),
    );
  });

  it('has no chat unless asked, and never a path', () => {
    const file = scratchFile(
      'a.yfs',
      duel('Viper', 'Bandit', [event('TXTEVT', 2, 'TXT (Viper)password hunter2')]) + 'ODDLINE\n',
    );
    const plain = pageOf(file).everything;
    expect([plain.includes('hunter2'), plain.includes('hotwash-'), plain.includes('Bandit')]).toEqual([
      false,
      false,
      true,
    ]);
    expect(pageOf(file, '--chat').content.replay.events).toMatchObject([{ text: '(Viper)password hunter2' }]);
  });

  it("has the game's own models, and an add-on's only if asked", () => {
    const model = 'SURF\nV 0 0 0\nV 1 0 0\nV 0 0 7\nF\nV 0 1 2\nE\n';
    const files = (list, folder) => ({
      [`aircraft/${list}.lst`]: `${folder}/a.dat ${folder}/a.srf ${folder}/a.srf\n`,
      [`scenery/${list === 'aircraft' ? 'scenery' : 'sce_pack'}.lst`]: `TEST ${folder.replace('aircraft', 'scenery')}/a.fld x.stp\n`,
      [`${folder}/a.dat`]: 'IDENTIFY F-16C_FIGHTINGFALCON\n',
      [`${folder}/a.srf`]: model,
      [`${folder.replace('aircraft', 'scenery')}/a.fld`]: 'FIELD\nDEFAREA LAND\n',
    });
    const carried = (tree, ...more) => {
      const { scenery, content } = pageOf(scratchFile('a.yfs', duel('Viper')), '--game', scratchTree(tree), ...more);
      return [scenery.some(({ vehicles }) => vehicles), scenery.some(({ map }) => map), content.map !== null];
    };
    expect(carried(files('aircraft', 'aircraft'))).toEqual([true, true, true]);
    expect(carried(files('air_pack', 'aircraft'))).toEqual([false, false, false]);
    expect(carried(files('aircraft', 'user/pack'))).toEqual([false, false, false]);
    expect(carried(files('air_pack', 'user/pack'), '--add-ons')).toEqual([true, true, true]);
  });

  it('is reached by links that keep any id, and survive any hash', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (text) => {
        expect(linkOfHash(hashOfLink({ time: 3.25, object: 'A2', note: text }))).toEqual({
          time: 3.25,
          object: 'A2',
          note: text,
        });
        expect(Number.isNaN(linkOfHash(`#play&t=${text}`).time)).toBe(false);
      }),
    );
  });
});

describe('a pack', () => {
  const summary = (path) => {
    const json = hotwash('summary', path, '--json').json();
    return { ...json, sources: json.sources.map((source) => ({ ...source, file: null })) };
  };

  it('reads back to the same JSON, with its rulings, and holds each replay byte for byte', () => {
    const folder = scratchTree({
      'demo.yfs': unzipped(DEMO),
      'm.hotwash.json': readFileSync(join(ROOT, 'tests/fixtures/demo-v2.hotwash.json')),
    });
    const pack = exported('night.zip', folder);
    expect(summary(pack)).toEqual(summary(folder));
    expect(summary(pack).losses.some(({ ruling }) => ruling)).toBe(true);
    expect(Buffer.from(unzipSync(readFileSync(pack))['demo.yfs']).equals(unzipped(DEMO))).toBe(true);
    expect(hotwash('export', folder, '-o', pack).stderr).toMatch(/give --force/);
    expect(hotwash('export', pack, '-o', pack, '--force').stderr).toMatch(/never writes over/);
  });

  it.skipIf(!DATA)('does so for the hard match', () =>
    expect(summary(exported('a.zip', dataFile('hard-match')))).toEqual(summary(dataFile('hard-match'))),
  );

  it("keeps files of one name apart, and brings a wingman's notes back", async () => {
    const { views } = onlineMatch(2);
    const lead = scratchTree({
      'm.yfs': views[0].text(),
      'more.zip': zipSync({ 'm.yfs': Buffer.from(views[1].text()) }),
    });
    await (await installation('aaaaaaaa')(lead)).write('lead', note(30));
    const wingman = scratchFolder();
    writeFileSync(join(wingman, 'pack.zip'), readFileSync(exported('pack.zip', lead)));
    const opened = await installation('bbbbbbbb')(wingman);
    expect([opened.notes.length, summary(wingman).sources.length]).toEqual([1, 2]);
    await opened.write('wingman', note(50));
    writeFileSync(join(lead, 'back.zip'), readFileSync(exported('back.zip', wingman)));
    expect(summary(lead).notes.map(({ time }) => time)).toEqual([30, 50]);
  });
});

it('names an export for its match, in a way that every system allows', async () => {
  const nameOf = async (title) => {
    const { document } = await openFiles([scratchFile('client1.yfs', onlineMatch(1).views[0].text())]);
    if (title) document.editNotes([{ id: 'title', edited: 1, value: { kind: 'detail', text: title } }]);
    return document.exportName('en');
  };
  expect(await Promise.all(['', '../Cup: <final>?', 'CON', '...'].map(nameOf))).toEqual([
    'Match on TEST',
    'Cup final',
    'CON_',
    '_',
  ]);
});

it('gives each CSV row its match, date and team', () => {
  const folder = scratchTree({
    'demo.yfs': unzipped(DEMO),
    'm.hotwash.json': readFileSync(join(ROOT, 'tests/fixtures/demo-v2-agenda.hotwash.json')),
  });
  for (const [table, team] of Object.entries({
    events: 'none',
    telemetry: 'team',
    shots: 'shooterTeam',
    kills: 'killerTeam',
    scores: 'team',
  })) {
    const rows = parseCsv(readFileSync(exported('a.csv', folder, '--table', table)), { bom: true, columns: true });
    expect([...new Set(rows.map(({ match, date }) => match + date))]).toEqual(['Cup <final>2026-11-07']);
    expect(rows.some((row) => row[team] === 'Vipers')).toBe(team !== 'none');
  }
});

it('sums a match up for chat, where no name pings anyone', async () => {
  const { replay, document } = await openFiles([scratchFile('a.yfs', duel('@everyone', '<@123> http://x'))]);
  const debrief = document.debrief();
  const text = chatSummary(
    {
      heading: '@here',
      replay,
      story: storyOf(replay, debrief),
      scores: scoresOf(replay, debrief),
      teamNames: ['Blue', '', '', 'Red'],
    },
    ENGLISH,
  );
  expect(text).not.toMatch(/@\w|:\/\//);
  expect(text.replaceAll('\u200b', '')).toContain('Blue won 1–0\nBlue: @everyone 1–0');
});

it.skipIf(!DATA).each(['replays/match', 'replays/strike.yfs', 'flown/guns.yfs.gz'])(
  'foretells the size of each export of %s within a factor of two',
  async (name) => {
    const { replay, match, document } = await openFiles([dataFile(name)]);
    const sizes = exportSizes(replay, match, document.debrief(), replay.start, replay.end, false);
    const formats = [
      [sizes.page, 'a.html'],
      [sizes.text, 'a.html', '--no-player'],
      [sizes.pack, 'a.zip'],
      [sizes['txt.acmi'], 'a.acmi'],
      [sizes['zip.acmi'], 'a.zip.acmi'],
      [sizes.yfs, 'a.yfs'],
      [sizes.tables.telemetry, 'a.csv', '--table', 'telemetry'],
      [sizes.tables.shots, 'a.csv', '--table', 'shots'],
    ];
    const ratios = formats.map(([size, file, ...more]) => [
      file,
      ...more,
      +(size / statSync(exported(file, dataFile(name), ...more)).size).toFixed(2),
    ]);
    expect(ratios.filter((row) => row.at(-1) > 2 || row.at(-1) < 0.5)).toEqual([]);
  },
);
