import { describe, expect, it } from 'vitest';
import { readReplay } from '#electron/files/read-replay';
import { distance } from '#shared/geometry/vec3';
import { isMission } from '#shared/model/replay/model';
import { poseAt } from '#shared/model/replay/pose';
import { DATA, dataFile, dataFiles } from '../support/files';
import { percentile, recording, RECORDINGS } from '../support/recordings';

describe.each(RECORDINGS)('$name, against the running game', ({ name }) => {
  it('has the same objects and counts', async () => {
    const { replay, truth } = await recording(name);
    expect(replay.warnings).toEqual([]);
    expect(
      replay.aircraft.map(({ id, name, type, iff, samples }) => ({ id, pilot: name, type, iff, samples })),
    ).toEqual(truth.aircraft.map(({ id, pilot, type, iff, samples }) => ({ id, pilot, type, iff, samples })));
    expect([replay.ground.length, replay.launches.time.length, replay.kills.length]).toEqual([
      truth.groundObjects,
      truth.launches,
      truth.killCredits,
    ]);
  });

  it('has the same positions and attitudes', async () => {
    const { replay, truth } = await recording(name);
    const turns = [0];
    truth.aircraft.forEach(({ air }, i) => {
      for (const [time, ...values] of air) {
        const { position, forward, up } = poseAt(replay.aircraft[i], time);
        expect(distance(position, values.slice(0, 3)), `A${i} at ${time}`).toBeLessThan(
          time > 10_000 ? 20 : time > 1000 ? 2 : 0.5,
        );
        turns.push(distance(forward, values.slice(3, 6)), distance(up, values.slice(6, 9)));
      }
    });
    expect(percentile(turns, 0.95)).toBeLessThan(replay.end > 10_000 ? 0.05 : 0.01);
    expect(Math.max(...turns)).toBeLessThan(0.15);
  });
});

describe.skipIf(!DATA)('real files', () => {
  it.each(dataFiles(/\.yfs(\.gz)?$/i).filter((path) => !path.includes('event.')))('opens %s', async (path) => {
    const replay = await readReplay(path);
    expect(replay.aircraft.length + replay.ground.length).toBeGreaterThan(0);
    expect(isMission(replay)).toBe(/[\\/](game|community)[\\/]/.test(path) && !path.includes('rc-demo'));
    if (!path.includes('airstrike2_0')) expect(replay.warnings).toEqual([]);
  });

  it('reads the replay of 2006', async () => {
    const { aircraft, ground, clouds } = await readReplay(dataFile('community/rc-pack/User/Kzs/M/RC/demo/rc-demo.yfs'));
    expect([aircraft.map(({ track }) => track.time.length), ground.length]).toEqual([[1211, 1281, 1253], 77]);
    expect(clouds.length).toBeGreaterThan(0);
  });

  it('starts a late replay when the flying does', async () => {
    expect((await recording('late-clock')).replay.start).toBeCloseTo(11_900, 1);
  });
});
