import * as fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { nextTick } from 'vue';
import { snapshotOf } from '#shared/document/snapshot';
import { mentions } from '#shared/text/log';
import { clusterTimes } from '../../renderer/features/timeline/clusters';
import { layOutLabels } from '../../renderer/scene/overlay/label-layout';
import { useDocument } from '../../renderer/stores/document';
import { useLoading } from '../../renderer/stores/loading';
import { usePlayback } from '../../renderer/stores/playback';
import { useSelection } from '../../renderer/stores/selection';
import { useSettings } from '../../renderer/stores/settings';
import { useVisibleRange } from '../../renderer/stores/visible-range';
import { event, parse, replayText, sortie } from '../support/yfs';

describe('the view state', () => {
  const replay = parse(
    replayText({
      head: 'INITPLYR AIR 1\n',
      events: [event('PLRAIR', 50, 'OBJID 2')],
      objects: [1, 2, 3].map((tag) => sortie({ tag, samples: [{ time: 0 }, { time: 100 }] })),
    }),
  );
  let playback, range, selection;

  function takeStores() {
    playback = usePlayback();
    range = useVisibleRange();
    selection = useSelection();
  }

  beforeEach(() => {
    useSettings().stored = { shownLanguage: 'en' };
    useLoading().finish(snapshotOf(['a.yfs'], replay));
    takeStores();
  });

  it('plays on opening, and stops at either end', () => {
    playback.speed = 64;
    playback.tick(0.5);
    expect(playback.time).toBe(32);
    for (let i = 0; i < 3; i++) playback.tick(0.5);
    expect([playback.time, playback.direction]).toEqual([100, 0]);
    playback.seek(1);
    playback.play(-1);
    playback.tick(0.5);
    expect([playback.time, playback.direction]).toEqual([0, 0]);
  });

  it('loops both ways', () => {
    playback.setLoop(20, 10);
    playback.seek(19.75);
    playback.tick(0.5);
    expect(playback.time).toBe(10.25);
    playback.play(-1);
    playback.tick(0.5);
    expect(playback.time).toBe(19.75);
  });

  it('zooms about a time, and stays inside the replay', () => {
    range.zoom(0.5, 80);
    expect(range.span).toEqual([40, 90]);
    range.pan(99);
    expect(range.span).toEqual([50, 100]);
    playback.seek(10);
    expect(range.span).toEqual([5, 55]);
  });

  it('follows the recorder until the user chooses', () => {
    const subjects = () => [49, 51].map((time) => (playback.seek(time), selection.subjectId));
    expect(subjects()).toEqual(['A0', 'A1']);
    selection.select('A2');
    expect(subjects()).toEqual(['A2', 'A2']);
  });

  it('is left as it was by a load that comes to nothing', () => {
    range.show([30, 60]);
    playback.seek(42);
    useLoading().begin(['other.yfs']);
    useLoading().showOutline(parse(replayText({ events: [event('TXTEVT', 5000, 'TXT a')] })));
    expect([useDocument().name, useDocument().replay.aircraft.length]).toEqual(['other.yfs', 0]);
    useLoading().abandon();
    takeStores();
    expect([playback.time, range.span, useDocument().replay.aircraft.length]).toEqual([42, [30, 60], 3]);
  });

  it("plays a preview's seconds, and plays on from there once the rest has come", async () => {
    useLoading().begin(['b.yfs']);
    useLoading().showOutline(parse(replayText({ events: [event('TXTEVT', 60, 'TXT a')] })));
    takeStores();
    expect(playback.direction).toBe(0);
    useLoading().showOutline({ ...replay, end: 60 });
    await nextTick();
    playback.seek(45);
    selection.select('A2');
    expect([playback.direction, playback.time, range.span]).toEqual([1, 30, [0, 60]]);
    useLoading().finish(snapshotOf(['b.yfs'], replay));
    await nextTick();
    takeStores();
    playback.tick(0.5);
    expect([playback.time, range.span, selection.chosenId]).toEqual([30.5, [0, 100], 'A2']);
  });

  it('starts afresh with each document', () => {
    range.show([30, 60]);
    playback.seek(42);
    playback.setLoop(40, 50);
    selection.select('A2');
    useLoading().finish(snapshotOf(['b.yfs'], replay));
    takeStores();
    expect([playback.time, playback.loop, range.span, selection.chosenId]).toEqual([0, null, [0, 100], null]);
  });
});

it('puts each visible mark in one cluster, and keeps clusters apart', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(1000), { size: 'large' }), fc.integer({ min: 1, max: 100 }), (values, gap) => {
      const times = values.sort((a, b) => a - b);
      const clusters = clusterTimes(times, [0, 1000], gap);
      expect(clusters.reduce((sum, { count }) => sum + count, 0)).toBe(times.length);
      expect(clusters.every(({ time }, i) => i === 0 || time - clusters[i - 1].time > gap)).toBe(true);
    }),
  );
});

it('lays out labels that never overlap', async () => {
  const request = fc
    .record({ x: fc.integer({ min: 200, max: 400 }), y: fc.integer({ min: 200, max: 400 }) })
    .map((at) => ({ ...at, width: 90, height: 30, clearance: 12 }));
  await fc.assert(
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
