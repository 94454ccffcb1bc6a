import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadReplay } from '#electron/files/load-replay';
import { analyse } from '#shared/analysis/analyse';
import { timeOn } from '#shared/merge/clock';
import { merge } from '#shared/merge/merge';
import { english, pilotName } from '../support/english';
import { DATA, dataFile, unzipped } from '../support/files';
import { onlineMatch } from '../support/online-match';
import { clipOf, parse } from '../support/yfs';

const seeds = fc.integer({ min: 1, max: 10_000 });
const share = fc.integer({ min: 0, max: 1000 }).map((value) => value / 1000);
const check = async (numRuns, ...property) =>
  await fc.assert(fc.property(...property), {
    numRuns: (numRuns * Number(process.env.HOTWASH_FUZZ ?? 1000)) / 1000,
    endOnFailure: true,
  });
const named = (replays) => replays.map((replay, i) => ({ file: `${i}`, replay }));
const clockOf = ({ clock }) => ({ from: clock.map(([time]) => time), to: clock.map(([, time]) => time) });

/** What a debrief counts, with no times in it. */
function countsOf({ replay }) {
  const { losses, shots } = analyse(replay);
  return {
    sorties: replay.aircraft.map(({ name }) => name).sort(),
    ground: replay.ground.length,
    kills: losses
      .map(({ by, victim }) =>
        victim[0] === 'A'
          ? `${by?.[0] === 'G' ? 'ground' : pilotName(replay, by)} > ${pilotName(replay, victim)}`
          : 'ground',
      )
      .sort(),
    weapons: shots.filter(({ weapon }) => weapon !== 'GUN').length,
    chat: replay.events.filter(({ text }) => text?.[0] === '(').length,
  };
}

const spoilers = fc.tuple(fc.constantFrom('copy', 'clip', 'cut'), share, share).map(([how, a, b]) => (bytes) => {
  if (how !== 'clip') return parse(bytes.subarray(0, how === 'cut' ? 200 + a * bytes.length : undefined));
  const whole = parse(bytes);
  const from = whole.start + a * (whole.end - whole.start - 5);
  return parse(clipOf(whole, from, Math.min(whole.end, from + 5 + b * 100)));
});

test('a match has its true sorties and kills, from any of its files, in any order', () =>
  check(15, seeds, fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2 }), (seed, order) => {
    const { views, server, sorties, kills } = onlineMatch(seed);
    const files = named([...views, server].map((view) => parse(view.text())));
    const [one, other] = [order, order.toSorted()].map((places) => merge(places.map((i) => files[i])));
    expect(one.match).toEqual(other.match);
    expect(one.replay.aircraft.map(({ track }) => track.time[0])).toEqual(
      other.replay.aircraft.map(({ track }) => track.time[0]),
    );
    const counts = countsOf(one);
    expect([counts.sorties, counts.weapons]).toEqual([sorties.map(({ name }) => name).sort(), kills.length]);
    expect(counts.kills).toEqual(
      expect.arrayContaining(kills.map(({ killer, victim }) => `${killer.name} > ${victim.name}`)),
    );
    expect(counts.kills).toHaveLength(sorties.filter(({ hit }) => hit < Infinity).length);
  }));

test("adding a copy, a clip or a cut-off part of anyone's file loses nothing, and doubles nothing", () =>
  check(25, seeds, fc.array(fc.tuple(fc.nat(3), spoilers), { minLength: 1, maxLength: 3 }), (seed, added) => {
    const { views, server } = onlineMatch(seed);
    const files = [...views, server].map((view) => Buffer.from(view.text()));
    const sent = files.slice(0, 2).map((bytes) => parse(bytes));
    const more = added.map(([i, spoil]) => spoil(files[i]));
    expect(countsOf(merge(named([...more, ...sent])))).toEqual(countsOf(merge(named(sent))));
  }));

test('different nights never join, though the same pilots fly straight from the same spawn points', () =>
  check(25, seeds, fc.nat(3), fc.nat(3), spoilers, (seed, a, b, spoil) => {
    const [first, second] = [onlineMatch(seed), onlineMatch(seed + 1)].map(({ views, server }, i) =>
      [...views, server][[a, b][i]].text(),
    );
    expect(merge(named([parse(first), parse(second)])).match.leftOut).toHaveLength(1);
    // A part that has nothing but that straight flight is a true cut of either night.
    const part = spoil(Buffer.from(second));
    const { match } = merge(named([parse(first), part]));
    expect(english(match.leftOut).length === 1 || match.sources.some(({ copyOf }) => copyOf !== null)).toBe(true);
  }));

test('a clock that drifts and freezes is followed', () =>
  check(15, seeds, share, share, share, (seed, rate, when, length) => {
    const { views, server, sorties } = onlineMatch(seed, { seconds: 200 });
    const frozenAt = 50 + 100 * when;
    const lost = 0.6 + 8 * length;
    const clock = (time) =>
      (1 + (rate - 0.5) / 250) * (time - 3 - Math.max(0, Math.min(1, (time - frozenAt) / (lost + 1))) * lost);
    const { replay, match } = merge(
      named([views[0].text({ clock }), views[1].text(), server.text()].map((text) => parse(text))),
    );
    const source = match.sources.find(({ file }) => file === '0');
    expect([replay.aircraft.length, source.freezes]).toEqual([
      sorties.length,
      [{ time: expect.any(Number), lost: expect.closeTo(lost, 0) }],
    ]);
    for (const time of [15, frozenAt - 5, frozenAt + lost + 6, 195])
      expect(Math.abs(timeOn(clockOf(source), clock(time)) - time)).toBeLessThan(0.15);
  }));

test('a file whose tracks stray from the others halfway is left out with the reason, and doubles no sortie', () => {
  const { views, server, sorties } = onlineMatch(7, { seconds: 200 });
  const broken = parse(views[0].text());
  for (const { track } of broken.aircraft) track.x.set(track.x.map((x, i) => x + (track.time[i] > 100 ? 500 : 0)));
  const { replay, match } = merge(named([broken, parse(views[1].text()), parse(server.text())]));
  expect(english(match.leftOut)).toEqual([
    { file: '0', isOtherMatch: false, reason: expect.stringMatching(/cannot be aligned/) },
  ]);
  expect(replay.aircraft).toHaveLength(sorties.length);
});

test('two offline flights that agree only roughly are two flights', () => {
  const offline = onlineMatch(3).views.map((view) => parse(view.text().replace(/TXT .*/g, 'TXT hello')));
  expect(merge(named(offline)).match.leftOut).toHaveLength(2);
});

describe.skipIf(!DATA)('the hard match', () => {
  const pathOf = (name) => dataFile(`hard-match/${name}.yfs.gz`);

  test("loses nothing to a copy, a clip or a cut-off part of a pilot's file, sent or not", async () => {
    const sent = await Promise.all(
      ['client1', 'client2', 'client4', 'client5', 'server'].map((name) => loadReplay(pathOf(name))),
    );
    const whole = countsOf(merge(named(sent)));
    const names = fc.constantFrom('client1', 'client3a', 'client3b', 'client4', 'client6', 'server');
    await check(10, names, spoilers, (name, spoil) => {
      expect(countsOf(merge(named([spoil(unzipped(pathOf(name))), ...sent])))).toEqual(whole);
    });
  });
});
