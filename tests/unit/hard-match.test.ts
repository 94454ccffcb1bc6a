// A bad evening online, against what the running games reported.
import { beforeAll, describe, expect, test } from 'vitest';
import { loadReplay } from '#electron/files/load-replay';
import { analyse } from '#shared/analysis/analyse';
import { timeOn } from '#shared/merge/clock';
import { merge } from '#shared/merge/merge';
import { motionAt } from '#shared/analysis/velocity';
import { length } from '#shared/geometry/vec3';
import { findObject } from '#shared/model/replay/model';
import { lifetime } from '#shared/model/replay/pose';
import { DATA, dataFile, readJson } from '../support/files';

const TRUTH = DATA && readJson(dataFile('hard-match/truth.json'));
const recordings = [];

/** The debrief without one pilot's files, and each true sortie's part in it. */
function debriefWithout(absent) {
  const { replay, match } = merge(recordings.filter(({ file }) => !file.startsWith(absent)));
  const debrief = analyse(replay);
  const zero = Math.min(...match.sources.map(({ file }) => TRUTH.clocks[file].serverTimeAtZero));
  const sorties = TRUTH.sorties.map((truth) => {
    const middle = (truth.from + truth.to) / 2 - zero;
    const flown = replay.aircraft.filter(
      (one) => one.name === truth.pilot && lifetime(one)[0] < middle && lifetime(one)[1] > middle,
    );
    return { truth, flown, fate: debrief.sorties[flown[0]?.id.slice(1)]?.fate };
  });
  return { replay, match, debrief, zero, sorties };
}

describe.skipIf(!DATA)('the hard match', () => {
  beforeAll(async () => {
    for (const file of Object.keys(TRUTH.clocks))
      recordings.push({ file, replay: await loadReplay(dataFile(`hard-match/${file}.yfs.gz`)) });
  });

  test.each(['nobody', 'client1', 'client2', 'client3', 'client4', 'client5', 'client6', 'server'])(
    'without the file of %s, has the true sorties, deaths, killers and clocks',
    (absent) => {
      const { replay, match, debrief, zero, sorties } = debriefWithout(absent);
      expect([replay.aircraft.length, replay.ground.length, match.leftOut]).toEqual([50, 70, []]);
      for (const [i, { truth, flown, fate }] of sorties.entries()) {
        expect(
          flown.map(({ iff, type }) => [iff, truth.type.startsWith(type)]),
          `#${i}`,
        ).toEqual([[truth.iff, true]]);
        if (truth.fatalHitAt) expect(Math.abs(fate.time + zero - truth.fatalHitAt), `#${i}`).toBeLessThan(0.6);
        const killer = findObject(replay, fate.by);
        if (truth.fate.by)
          expect([killer.name || killer.type, fate.weapon], `#${i}`).toEqual([truth.fate.by, truth.fate.weapon]);
        // Only its own pilot's file can tell an escape from an instant death.
        if (!truth.fatalHitAt && fate.kind === 'shot-down')
          expect([truth.ownFile, fate.confirmedByVictim]).toEqual([absent, false]);
      }
      expect(debrief.losses.filter(({ kind }) => kind === 'destroyed')).toHaveLength(16);
      expect(replay.events.flatMap(({ text }) => (text?.[0] === '(' ? text : []))).toEqual(
        TRUTH.events.filter(({ kind }) => kind === 'chat').map(({ by, text }) => `(${by})${text}`),
      );
      for (const { file, clock } of match.sources) {
        const { serverTime, jumps } = TRUTH.clocks[file];
        const ours = { from: clock.map(([time]) => time), to: clock.map(([, time]) => time) };
        for (const [time, truth] of serverTime.filter(([at]) =>
          jumps.every(({ fileTime }) => Math.abs(at - fileTime) > 2),
        ))
          expect(Math.abs(timeOn(ours, time) + zero - truth), `${file} at ${time}`).toBeLessThan(0.15);
      }
    },
  );

  test('whole, has every fate, each death of a ground object, and the weather', () => {
    const { replay, debrief, sorties } = debriefWithout('nobody');
    expect(sorties.map(({ fate }) => fate.kind)).toEqual(
      TRUTH.sorties.map(({ fate }) => fate.kind.replace('disconnected', 'left')),
    );
    expect(debrief.losses.every(({ confirmedByVictim }) => confirmedByVictim)).toBe(true);
    const destroyed = debrief.losses.filter(({ kind }) => kind === 'destroyed');
    for (const { at, destructions } of TRUTH.ground) {
      const ours = destroyed.filter(
        ({ victim }) =>
          Math.hypot(findObject(replay, victim).track.x[0] - at[0], findObject(replay, victim).track.z[0] - at[2]) < 1,
      );
      expect(ours.map(({ time, by, weapon }) => [time, findObject(replay, by).name, weapon])).toEqual(
        destructions.map(({ t, by, weapon }) => [expect.closeTo(t, 0), by, weapon]),
      );
    }
    const [start, change] = TRUTH.events.filter(({ kind }) => kind === 'weather');
    expect(replay.weather.wind).toEqual(start.wind);
    expect(replay.events.filter(({ kind }) => kind === 'wind')).toMatchObject([
      { time: expect.closeTo(change.t, 0), velocity: change.wind },
    ]);
  });

  test('takes the moments of a freeze from other files, so the frozen pilot keeps flying speed', () => {
    const [sortie] = debriefWithout('nobody').sorties[14].flown;
    const speeds = Array.from({ length: 100 }, (_, i) => 139 + i / 10).map((time) =>
      length(motionAt(sortie, time).velocityAt(time)),
    );
    expect([Math.min(...speeds) > 100, Math.max(...speeds) < 450]).toEqual([true, true]);
  });

  test("says when a kill lacks the victim's own word", () => {
    const { fate } = debriefWithout('client5').sorties[8];
    expect([fate.confirmedByVictim, fate.evidence.at(-1)]).toEqual([false, { code: 'victimSilent' }]);
  });
});
