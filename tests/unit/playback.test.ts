import fc from 'fast-check';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, describe, expect, it } from 'vitest';
import { nextTick } from 'vue';
import { mentions } from '#shared/replay/log';
import { layOutLabels } from '../../renderer/scene/label-layout';
import { useClock } from '../../renderer/stores/clock';
import { useReplay } from '../../renderer/stores/replay';
import { clusterTimes } from '../../renderer/timeline/clusters';
import { event, parse, replayText, sortie } from '../support/yfs';

describe('the clock', () => {
  const replay = parse(
    replayText({
      head: 'INITPLYR AIR 1\n',
      events: [event('PLRAIR', 50, 'OBJID 2')],
      objects: [1, 2, 3].map((tag) => sortie({ tag, samples: [{ time: 0 }, { time: 100 }] })),
    }),
  );
  let clock, replays;

  beforeEach(() => {
    setActivePinia(createPinia());
    [clock, replays] = [useClock(), useReplay()];
    replays.addObjects(replay.aircraft);
    replays.finish({ replay, match: { sources: [], leftOut: [], claims: [] } });
  });

  it('plays on opening, and stops at either end', () => {
    clock.speed = 64;
    clock.tick(0.5);
    expect(clock.time).toBe(32);
    for (let i = 0; i < 3; i++) clock.tick(0.5);
    expect([clock.time, clock.direction]).toEqual([100, 0]);
    clock.seek(1);
    clock.play(-1);
    clock.tick(0.5);
    expect([clock.time, clock.direction]).toEqual([0, 0]);
  });

  it('loops both ways', () => {
    clock.setLoop(20, 10);
    clock.seek(19.75);
    clock.tick(0.5);
    expect(clock.time).toBe(10.25);
    clock.play(-1);
    clock.tick(0.5);
    expect(clock.time).toBe(19.75);
  });

  it('zooms about a time, and stays inside the replay', () => {
    clock.zoom(0.5, 80);
    expect(clock.visible).toEqual([40, 90]);
    clock.pan(99);
    expect(clock.visible).toEqual([50, 100]);
    clock.seek(10);
    expect(clock.visible).toEqual([5, 55]);
  });

  it('follows the recorder until the user chooses', () => {
    const subjects = () => [49, 51].map((time) => (clock.seek(time), clock.subjectId));
    expect(subjects()).toEqual(['A0', 'A1']);
    clock.select('A2');
    expect(subjects()).toEqual(['A2', 'A2']);
  });

  it('is left as it was by a load that comes to nothing', async () => {
    clock.show([30, 60]);
    clock.seek(42);
    replays.begin('other.yfs');
    replays.showOutline(parse(replayText({ events: [event('TXTEVT', 5000, 'TXT a')] })));
    await nextTick();
    replays.abandon();
    await nextTick();
    expect([clock.time, clock.visible, replays.replay.aircraft.length]).toEqual([42, [30, 60], 3]);
  });
});

it('puts each visible mark in one cluster, and keeps clusters apart', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1000), { size: 'large' }), fc.integer({ min: 1, max: 100 }), (values, gap) => {
      const times = values.sort((a, b) => a - b);
      const clusters = clusterTimes(times, [0, 1000], gap);
      expect(clusters.reduce((sum, { count }) => sum + count, 0)).toBe(times.length);
      expect(clusters.every(({ time }, i) => i === 0 || time - clusters[i - 1].time > gap)).toBe(true);
    }),
  );
});

it('lays out labels that never overlap', () => {
  const request = fc
    .record({ x: fc.integer({ min: 200, max: 400 }), y: fc.integer({ min: 200, max: 400 }) })
    .map((at) => ({ ...at, width: 90, height: 30, clearance: 12 }));
  fc.assert(
    fc.property(fc.array(request, { minLength: 1, maxLength: 8 }), (requests) => {
      const boxes = layOutLabels(requests, { x: 0, y: 0, width: 600, height: 600 }).filter(Boolean);
      expect(boxes.length).toBeGreaterThanOrEqual(Math.min(requests.length, 6));
      return boxes.every((a) => boxes.every((b) => a === b || Math.abs(a.x - b.x) >= 90 || Math.abs(a.y - b.y) >= 30));
    }),
  );
});

it('matches whole pilot names', () => {
  expect(
    ['(Viper 1)hi', 'Viper 12 took off', 'Viper 12 hit Viper 1.'].map((text) => mentions(text, 'Viper 1')),
  ).toEqual([true, false, true]);
});
