import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { analyse } from '#shared/analysis/analyse';
import { mergesIn, stanceOf } from '#shared/analysis/pair';
import { isAirToAirKill } from '#shared/analysis/story/engagements';
import { storyOf } from '#shared/analysis/story/story';
import { teamTags } from '#shared/model/replay/tags';
import { ENGLISH } from '#shared/text/locale';
import { logOf, withoutRoutine } from '#shared/text/log';
import { hotwash } from '../support/cli';
import { openFiles } from '../support/document';
import { DATA, dataFile, scratchFile, scratchFolder } from '../support/files';
import { duel } from '../support/match';
import { installation, note } from '../support/notes';
import { debriefOf, percentile, recording, RECORDINGS } from '../support/recordings';
import { event, flight, parse, replayText, sortie } from '../support/yfs';

/** A circle of 600 m at 200 m/s, flown nose first. */
const circle = (east, lead) => (time) => {
  const angle = time / 3 + lead;
  return {
    at: [east + 600 * Math.cos(angle), 1000, 600 * Math.sin(angle)],
    attitude: [((angle + Math.PI) % (2 * Math.PI)) - Math.PI, 0, 1],
  };
};

const engagementsIn = (text) => {
  const replay = parse(text);
  return storyOf(replay, analyse(replay)).engagements;
};

function expectEachKillInOneEngagement(replay, debrief) {
  const { engagements } = storyOf(replay, debrief);
  for (const { victim, by, time } of debrief.losses.filter(isAirToAirKill)) {
    const holding = engagements.filter(({ losses }) => losses.includes(victim));
    expect(holding, victim).toMatchObject([{ aircraft: expect.arrayContaining([victim, by]) }]);
    expect([holding[0].start <= time, time <= holding[0].end], victim).toEqual([true, true]);
  }
}

it.each(RECORDINGS.map(({ name }) => name))(
  "has each of the game's air-to-air kills in one engagement (%s)",
  async (name) => {
    const { replay } = await recording(name);
    const debrief = debriefOf(replay, 'without');
    expectEachKillInOneEngagement(replay, debrief);
    const { engagements, moments } = storyOf(replay, debrief);
    const lost = engagements.flatMap(({ losses }) => losses);
    expect(new Set(lost).size).toBe(lost.length);
    expect(moments.length).toBeLessThanOrEqual(8);
    for (const { time, end } of [...moments, ...engagements.map(({ start, end }) => ({ time: start, end }))])
      expect(end).toBeGreaterThanOrEqual(time);
  },
);

it.skipIf(!DATA).each(['replays/match', 'hard-match'])('does so for a merge (%s)', async (folder) => {
  const { document } = await openFiles([dataFile(folder)]);
  expect(document.debrief().losses.filter(isAirToAirKill).length).toBeGreaterThan(15);
  expectEachKillInOneEngagement(document.snapshot.replay, document.debrief());
});

it.skipIf(!DATA)('breaks an hour of furball into fights that one could discuss', async () => {
  const { replay } = await recording('event');
  const { engagements } = storyOf(replay, debriefOf(replay, 'without'));
  expect(Math.max(...engagements.map(({ aircraft }) => aircraft.length))).toBeLessThanOrEqual(6);
  expect(
    percentile(
      engagements.map(({ start, end }) => end - start),
      0.95,
    ),
  ).toBeLessThanOrEqual(75);
});

it('finds two duels far apart as two, though nobody fires', () => {
  const objects = [0, 0, 20_000, 20_000].map((east, i) =>
    sortie({ name: `P${i}`, tag: i + 1, iff: (i % 2) * 3, samples: flight(0, 60, circle(east, (i % 2) * 0.5)) }),
  );
  expect(engagementsIn(replayText({ objects }))).toMatchObject([
    { aircraft: ['A0', 'A1'], losses: [], winner: null },
    { aircraft: ['A2', 'A3'], losses: [], winner: null },
  ]);
});

it('finds none in a formation', () => {
  const objects = [0, 1].map((i) => sortie({ name: `P${i}`, tag: i + 1, samples: flight(0, 60, circle(0, i * 0.1)) }));
  expect(engagementsIn(replayText({ objects }))).toEqual([]);
});

it('names teams by the tag that most of their pilots bear, and only if it tells them apart', () => {
  const tags = (...names) => teamTags({ aircraft: names.map((name, i) => ({ name, iff: i < 3 ? 0 : 3 })) });
  expect(tags('[BLUE]A', '[BLUE] B', 'C', '【赤】D')).toEqual(['BLUE', '', '', '赤']);
  expect(tags('[171st]A', '[171st]B', '[171st]C', '[171st]D')).toEqual(['', '', '', '']);
  expect(tags('[X]A', '[Y]B', 'C', '[alone]')).toEqual(['', '', '', '']);
});

it('folds routine and repeated messages, and never chat or a kill', () => {
  const texts = [
    '** Log-on process completed **',
    'Viper took off (F-16)',
    'Restart soon',
    'Restart soon',
    '(Viper)go',
    '(Viper)go',
  ];
  const replay = parse(
    duel(
      'Viper',
      'Bandit',
      texts.map((text, i) => event('TXTEVT', i, `TXT ${text}`)),
    ),
  );
  expect(withoutRoutine(logOf(replay, null, ENGLISH)).map(({ text }) => text)).toEqual([
    'Restart soon',
    '(Viper)go',
    '(Viper)go',
    'Viper shot down Bandit with GUN',
  ]);
});

it('tells offensive from defensive, and finds a merge', () => {
  expect(
    [
      [0, 0],
      [0, 180],
      [90, 90],
      [180, 180],
    ].map(([ata, aspect]) => stanceOf({ ata, aspect })),
  ).toEqual(['offensive', 'neutral', 'neutral', 'defensive']);
  const pass = { range: [400, 50, 400], closure: [400, -1, -400] };
  expect([170, 10].map((hca) => mergesIn([1, 2, 3], { ...pass, hca: [hca, hca, hca] }))).toEqual([[2], []]);
});

it("keeps the lead's title, date, team names and order with the notes, and puts them in every export", async () => {
  const file = scratchFile('duel.yfs', duel('[BLUE]Viper', '[RED]Bandit'));
  expect(hotwash('summary', file).stdout).toContain('BLUE won 1–0');
  const lead = await installation('0000000a')(file);
  const details = { title: 'Cup, <b>"final"', date: '2026-11-07', team0: '=Vipers, 1st' };
  for (const [id, text] of Object.entries(details)) lead.edit(id, { kind: 'detail', text });
  lead.edit('early', note(2, { text: 'Early' }));
  lead.edit('late', note(8, { text: 'Late' }));
  await lead.write('order', { kind: 'order', ids: ['late', 'early'] });

  function exported(name, ...options) {
    const path = join(scratchFolder(), name);
    expect(hotwash('export', file, '-o', path, ...options).status).toBe(0);
    return readFileSync(path, 'utf8');
  }
  expect(hotwash('summary', file, '--json').json()).toMatchObject({
    title: details.title,
    date: details.date,
    result: {
      winner: 0,
      teams: [
        { name: details.team0, killTimes: [10] },
        { name: 'RED', killTimes: [] },
      ],
    },
    engagements: [{ aircraft: ['A0', 'A1'], losses: ['A1'], winner: 0 }],
    moments: [{ kind: 'first-kill', objects: ['A0', 'A1'] }],
  });
  const html = exported('a.html');
  expect(html).toMatch(/=Vipers, 1st won 1–0<\/p><p>2026-11-07[^]*Late[^]*Early/);
  expect(html).not.toContain('<b>"');
  expect(exported('a.acmi')).toMatch(
    /ReferenceTime=2026-11-07T[^]*Title=Cup\\, [^]*Coalition==Vipers\\, 1st[^]*Coalition=IFF 4/,
  );
  expect(exported('a.csv', '--table', 'scores')).toContain(`"'=Vipers, 1st","Cup, <b>""final""",2026-11-07`);
  expect(parse(exported('a.yfs')).title).toBe("Cup, <b>'final'");
});
