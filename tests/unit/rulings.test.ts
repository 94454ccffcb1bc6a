import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { refTo } from '#shared/notes/refs';
import { hotwash } from '../support/cli';
import { scratchFile } from '../support/files';
import { installation } from '../support/notes';
import { event, flight, replayText, sortie } from '../support/yfs';

const path = (x, hit) => (time) => ({ at: [x, 1000, 200 * time], ...(time >= hit && { state: 4, health: 1 }) });

/** One pilot's file of a match. Viper is credited with Bandit at 5 s, falsely, and Cobra at 15 s. Nothing shows who killed Ghost. */
const MATCH = replayText({
  events: [event('TXTEVT', 0, 'TXT ** Log-on process completed **'), event('PLRAIR', 0, 'OBJID 1')],
  objects: [
    sortie({ name: 'Viper', tag: 1, samples: flight(0, 60, path(0)) }),
    sortie({ name: 'Cobra', tag: 2, samples: flight(0, 60, path(500)) }),
    sortie({ name: 'Bandit', tag: 3, iff: 3, samples: flight(0, 18, path(1000, 15)) }),
    sortie({ name: 'Ghost', tag: 4, iff: 3, samples: flight(0, 23, path(5000, 20)) }),
  ],
  kills: ['0 A0 A2 N 1000 1000 1000 5', '0 A1 A2 N 1000 1000 3000 15'],
});

/** Each is the time, the victim's place in the file, the decision, and perhaps the killer's place. */
async function ruled(...rulings) {
  const file = scratchFile('m.yfs', MATCH);
  const opened = await installation('0000000a')(file);
  const ref = (place, time) => (place === undefined ? null : refTo(opened.replay.aircraft[place], time));
  for (const [i, [time, victim, decision, killer]] of rulings.entries())
    await opened.write(`${i}`, {
      kind: 'ruling',
      time,
      victim: ref(victim, time),
      decision,
      killer: ref(killer, time),
      reason: 'as <agreed>',
    });
  const summary = hotwash('summary', file, '--json').json();
  const scores = Object.fromEntries(
    summary.scores.pilots.map(({ name, kills, losses }) => [name, `${kills}-${losses}`]),
  );
  return { file, summary, scores, open: summary.uncounted.filter(({ ruling }) => !ruling).length };
}

test.each([
  ['none', [], { Viper: '0-0', Cobra: '1-0', Bandit: '0-1', Ghost: '0-1' }, 1],
  [
    'upholding a second claim moves the kill, and the sortie dies once',
    [[5, 2, 'credit']],
    { Viper: '1-0', Cobra: '0-0', Bandit: '0-1' },
    0,
  ],
  [
    'of two credits for one sortie the later holds',
    [
      [5, 2, 'credit'],
      [15, 2, 'credit', 1],
    ],
    { Viper: '0-0', Cobra: '1-0', Bandit: '0-1' },
    0,
  ],
  ['dismissing a claim settles it', [[5, 2, 'void-kill']], { Viper: '0-0', Cobra: '1-0', Bandit: '0-1' }, 0],
  ['a kill with no killer can be awarded', [[20, 3, 'credit', 0]], { Viper: '1-0', Ghost: '0-1' }, 1],
  ['a voided kill stays a loss', [[15, 2, 'void-kill']], { Cobra: '0-0', Bandit: '0-1' }, 1],
  ['a voided loss counts for nobody', [[15, 2, 'void-loss']], { Cobra: '0-0', Bandit: '0-0' }, 1],
  ['a sortie that no file has as lost can be awarded too', [[59, 1, 'credit', 0]], { Cobra: '1-1' }, 1],
])('ruling: %s', async (_, rulings, scores, open) => expect(await ruled(...rulings)).toMatchObject({ scores, open }));

test('a ruling shows as one, with its reason, in every list and export', async () => {
  const { file, summary } = await ruled([20, 3, 'credit', 0], [15, 2, 'void-loss']);
  const ruling = { decision: 'credit', reason: 'as <agreed>' };
  expect(summary.aircraft[3].fate).toMatchObject({ kind: 'shot-down', by: 'A0', ruling });
  expect(summary.losses).toMatchObject([{ victim: 'A3', by: 'A0', ruling }]);
  expect(summary.kills).toMatchObject([
    { killer: 'A0', victim: 'A2' },
    { killer: 'A0', victim: 'A3', ruling },
  ]);
  const exported = (name, ...more) => {
    hotwash('export', file, '-o', join(dirname(file), name), ...more);
    return readFileSync(join(dirname(file), name), 'utf8');
  };
  const texts = [
    hotwash('summary', file).stdout,
    exported('a.csv'),
    exported('a.yfs'),
    exported('a.acmi').replaceAll('\\', ''),
  ];
  for (const text of [
    ...texts,
    exported('a.html')
      .replace(/&#60;|&lt;/g, '<')
      .replace(/&#62;|&gt;/g, '>'),
  ]) {
    expect(text).toContain('Viper shot down Ghost (ruling: credited, as <agreed>)');
    expect(text).toContain('Not counted: Cobra shot down Bandit with GUN (ruling: loss voided, as <agreed>)');
  }
  expect(parseCsv(exported('b.csv', '--table', 'kills'), { bom: true, columns: true })).toMatchObject([
    { victim: 'Bandit', kind: 'uncounted', ruling: 'void-loss', rulingReason: 'as <agreed>' },
    { victim: 'Ghost', killer: 'Viper', ruling: 'credit' },
  ]);
  expect(
    hotwash('season', dirname(file), '--json')
      .json()
      .pilots.find(({ name }) => name === 'Viper'),
  ).toMatchObject({ kills: 1, rulings: 1 });
});
