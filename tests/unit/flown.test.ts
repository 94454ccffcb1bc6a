// Gunfights, ground attack, circuits and missile defence, against what the running game reported.
import { describe, expect, it } from 'vitest';
import { isLanding } from '#shared/analysis/movements/types';
import { groupLaunches } from '#shared/analysis/weapons/rounds';
import { DATA, dataFile, fixtureRecording, readJson } from '../support/files';
import { debriefOf, recording } from '../support/recordings';

const outcomeOf = (hits) => (hits.some(({ killed }) => killed) ? 'kill' : hits.length ? 'hit' : 'miss');
const within = (value, error) => expect.toSatisfy((ours) => Math.abs(ours - value) <= error, `${value} ± ${error}`);

describe.each(DATA ? ['with', 'without'] : ['without'])('%s the game installed', (how) => {
  async function opened(name) {
    const { replay, truth } = await recording(name);
    const debrief = debriefOf(replay, how);
    return { replay, truth, debrief, shotAt: (launch) => debrief.shots.find((shot) => shot.launch === launch) };
  }

  it.each(DATA ? ['guns', 'ground-attack'] : ['ground-attack'])(
    'has the outcome and the hits of each burst in %s',
    async (name) => {
      const { replay, truth, shotAt } = await opened(name);
      const bursts = groupLaunches(replay).filter(([first]) => replay.launches.type[first] === 0);
      const real = bursts.map((rounds) => truth.damage.filter(({ launch }) => rounds.includes(launch)));
      expect(real.filter(({ length }) => length).length).toBeGreaterThan(20);
      expect(bursts.map(([first]) => [first, shotAt(first).outcome, shotAt(first).hits])).toEqual(
        real.map((hits, i) => [bursts[i][0], outcomeOf(hits), hits.length]),
      );
    },
  );

  it('has all that each bomb and rocket harmed, and when', async () => {
    const { truth, debrief, shotAt } = await opened('ground-attack');
    const harmful = truth.shots.filter(({ hits }) => hits.length);
    expect(harmful.map(({ launch }) => [launch, shotAt(launch).victims.toSorted()])).toEqual(
      harmful.map(({ launch, hits }) => [launch, [...new Set(hits.map(({ on }) => on))].sort()]),
    );
    // A bomber in its own blast.
    expect(debrief.sorties[9].damage).toMatchObject([{ by: 'A9', weapon: 'B250', time: within(75.583, 0.05) }]);
  });

  it('has every ground loss with its cause', async () => {
    const { truth, debrief } = await opened('ground-attack');
    const losses = debrief.losses.filter(({ kind }) => kind === 'destroyed');
    expect(Object.fromEntries(losses.map((loss) => [loss.victim, loss]))).toEqual(
      Object.fromEntries(
        truth.groundDestroyed.map(({ id, t, by, weapon, launch }) => [
          id,
          expect.objectContaining({ by, time: within(t, 0.15), ...(weapon && { shot: launch }) }),
        ]),
      ),
    );
  });

  it.skipIf(!DATA)('has the distance of each miss, or a range that holds it where the lock matters', async () => {
    const { truth, shotAt } = await opened('missiles');
    const misses = truth.shots.filter(({ hits, closest }) => closest && !hits.length);
    expect(misses).toHaveLength(28);
    for (const { launch, closest } of misses) {
      const { missDistance, missDistanceRange } = shotAt(launch);
      const [least, most] = missDistanceRange ?? [missDistance, missDistance];
      const error = Math.max(100, closest.distance / 5);
      expect(missDistance, `launch ${launch}`).toEqual(within(closest.distance, error));
      expect(closest.distance).toEqual(within((least + most) / 2, (most - least) / 2 + error));
    }
    const reasonsWhere = (test) => misses.filter(test).map(({ launch }) => shotAt(launch).reason);
    const hadLeft = ({ target, closest }) =>
      !closest.targetFlyable && truth.aircraft[target.slice(1)].diedOf === 'none';
    expect(new Set(reasonsWhere(hadLeft))).toEqual(new Set(['target left']));
    const wasDecoyed = ({ closest, flareChases }) =>
      closest.targetFlyable && closest.distance > 25 && flareChases[0]?.[0] < closest.t;
    expect(new Set(reasonsWhere(wasDecoyed))).toEqual(new Set(['flare']));
    // The game tests a fuse once a frame, and this one slipped between two tests.
    expect(shotAt(182).reason).toBe('fuse');
  });

  it('names each landing, and measures it against the runway or the deck', async () => {
    const { approaches } = readJson(
      DATA ? dataFile('coaching/approaches.json') : fixtureRecording('approaches.truth.json'),
    );
    for (const real of approaches) {
      const { truth, debrief } = await opened(real.replay);
      const isThis = ({ time }) => Math.abs(time - real.t) < 0.1;
      const landing = debrief.movements
        .filter(isLanding)
        .find(({ aircraft, contacts }) => aircraft === real.aircraft && contacts.some(isThis));
      const { liftOffs = [], touchdowns, diedOf, offRunway } = truth.aircraft[real.aircraft.slice(1)];
      const next = touchdowns.find(({ t }) => t > landing.contacts.at(-1).time + 0.1);
      const goes = liftOffs.some(({ t }) => t > landing.contacts.at(-1).time && !(t > next?.t));
      const rolling = diedOf === 'overrun' ? 'crash' : goes ? 'touch-and-go' : 'full-stop';
      const kind = { landing: rolling, fatal: 'crash', 'ramp-strike': 'crash' }[real.kind] ?? real.kind;
      const where = `${real.replay} ${real.aircraft} at ${real.t}`;
      expect([landing.kind, landing.deck], where).toEqual([kind, real.deck ?? null]);
      if (real.kind !== 'fatal' && real.touchdown !== null)
        expect(landing.offRunway, where).toBe(offRunway?.length > 0);
      if (real.on === 'land') continue;
      if (how === 'without') {
        expect([landing.offset, landing.pastThreshold, landing.thresholdHeight]).toEqual([null, null, null]);
        continue;
      }
      expect(landing.contacts.find(isThis), where).toMatchObject({
        pastThreshold: within(real.pastThreshold, 5),
        offset: within(real.offset, 0.2),
      });
      expect([landing.glideSlope, landing.hasIls]).toEqual([expect.closeTo(real.deck ? 5 : 3), true]);
      if (real.thresholdHeight !== null)
        expect(landing.thresholdHeight, where).toEqual(within(real.thresholdHeight, 0.1));
    }
  });

  it('grades by kind, counts bounces, and finds the go-around and the catapult', async () => {
    const { debrief } = await opened('circuits');
    const of = (aircraft) => debrief.movements.filter((movement) => movement.aircraft === aircraft);
    expect(debrief.movements.filter(({ kind }) => kind === 'go-around' || kind === 'catapult')).toMatchObject([
      { kind: 'catapult', aircraft: 'A1', time: within(8.535, 0.1) },
      { kind: 'go-around', aircraft: 'A0', time: within(143.935, 0.1), lowest: within(4, how === 'with' ? 0.5 : 3) },
    ]);
    expect(of('A2')).toMatchObject([{ bounces: 2, sinkRate: within(4.63, 0.2), grade: 'D' }]);
    expect(of('A14')).toMatchObject([{ kind: 'full-stop', bounces: 1 }]);
    expect(of('A4')).toMatchObject([{ grade: 'D', faults: ['off the runway'] }]);
    expect(of('A5')[0]).toMatchObject({ grade: 'C', faults: ['bolter'] });
    // Its wheels clear the ramp by 1.1 m.
    expect(of('A8')).toMatchObject([
      how === 'with'
        ? { grade: 'B', faults: ['low at the ramp'], unjudged: [] }
        : { grade: 'A', unjudged: ['centreline', 'touchdown point', 'threshold height'] },
    ]);
  });
});
