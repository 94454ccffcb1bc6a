// Three of four pilots' files of an online match, which the repository holds, against what the running games reported.
import { expect, it } from 'vitest';
import { hotwash } from '../support/cli';
import { fixtureRecording, readJson } from '../support/files';

it('merges to the true clocks, sorties, deaths and killers', () => {
  const { clocks, sorties } = readJson(fixtureRecording('match/match.truth.json'));
  const { sources, aircraft, scores, warnings } = hotwash('summary', fixtureRecording('match'), '--json').json();
  const zero = clocks.client1.serverTimeAtZero;
  for (const [name, { recorder, serverTimeAtZero }] of Object.entries(clocks)) {
    const source = sources.find(({ file }) => file.endsWith(`${name}.yfs.gz`));
    expect([source.recorder, Math.abs(source.offset + zero - serverTimeAtZero) < 0.15]).toEqual([recorder, true]);
  }
  const pilotOf = (id) => aircraft[id?.slice(1)]?.pilot;
  expect(
    aircraft.map(({ pilot, type, start, fate }) => [
      pilot,
      type,
      start + zero,
      fate.kind === 'shot-down' && fate.time + zero,
      pilotOf(fate.by),
    ]),
  ).toEqual(
    sorties.map(({ pilot, type, from, fatalHitAt, killer }) => [
      pilot,
      type,
      expect.closeTo(from, 0),
      fatalHitAt ? expect.closeTo(fatalHitAt, 0) : false,
      // The server's message names nobody for one death.
      fatalHitAt ? (killer ?? expect.any(String)) : undefined,
    ]),
  );
  // A client waits in a ground object between flights, which makes that no pilot.
  expect([scores.pilots.length, warnings]).toEqual([4, []]);
});
