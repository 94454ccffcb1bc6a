import { describe, expect, it } from 'vitest';
import { GameLibrary } from '#electron/game/library';
import { analyse } from '#shared/analysis/analyse';
import { flightDataAt } from '#shared/analysis/flight-data';
import { flightPosition } from '#shared/analysis/weapons/flight';
import { distance } from '#shared/geometry/vec3';
import { weatherHistory } from '#shared/replay/weather';
import { DATA, dataFile } from '../support/files.js';
import { percentile, recording, RECORDINGS } from '../support/recordings.js';

const game = DATA && new GameLibrary({ folders: [dataFile('game')] });
const share = (values) => values.filter(Boolean).length / values.length;

function trueFate({ endedAt, diedOf }) {
  if (endedAt === null) return 'survived';
  return (
    { none: 'left', missile: 'shot-down', gun: 'shot-down', bomb: 'shot-down', collision: 'collided' }[diedOf] ??
    'crashed'
  );
}

const CASES = RECORDINGS.flatMap(({ name }) =>
  (DATA ? ['without', 'with'] : ['without']).map((how) => ({ name, how })),
);

describe.each(CASES)('$name, $how the game installed', async ({ name, how }) => {
  const { replay, truth } = await recording(name);
  const map = how === 'with' ? (game.map(replay.field).value?.map ?? null) : null;
  const debrief = analyse(replay, map);

  it('has the true outcome and victim of each shot, and ends each hit where it was', () => {
    const shots = truth.shots.map((real) => ({
      real,
      ours: debrief.shots.find(({ launch }) => launch === real.launch),
    }));
    expect(shots.map(({ ours }) => [ours.launch, ours.shooter, ours.outcome, ours.victim])).toEqual(
      shots.map(({ real: { launch, by, hits } }) => {
        const worst = hits.find(({ killed }) => killed) ?? hits[0];
        return [launch, by, !worst ? 'miss' : worst.killed ? 'kill' : 'hit', worst?.on ?? null];
      }),
    );
    const astray = shots.filter(
      ({ real, ours }) => real.hits.length && distance(flightPosition(ours.flight, ours.endTime), real.end) > 30,
    );
    // Two missiles of one salvo, 0.3 s apart, both hit; which made which explosion is told the wrong way round.
    expect(astray.map(({ real }) => real.launch)).toEqual(name === 'strike' ? [52, 54] : []);
    for (const { ours } of shots) expect(ours.reason === null, `launch ${ours.launch}`).toBe(ours.outcome !== 'miss');
  });

  it('has the true fate of each sortie, and every credited kill', () => {
    expect(debrief.sorties.map(({ fate }) => [fate.kind, fate.time])).toEqual(
      truth.aircraft.map((real) => [trueFate(real), real.endedAt && expect.closeTo(real.endedAt, 0)]),
    );
    for (const { killer, victim, weapon } of replay.kills)
      expect(debrief.losses).toContainEqual(expect.objectContaining({ by: killer, victim, weapon }));
  });

  it('knows who fired the rounds that hit aircraft', () => {
    const found = truth.gunHits
      .filter(([, , victim]) => victim[0] === 'A')
      .map(([time, shooter, victim]) =>
        debrief.sorties[victim.slice(1)].damage.some(
          (hit) => hit.by === shooter && hit.weapon === 'GUN' && Math.abs(hit.time - time) < 0.1,
        ),
      );
    expect(share([true, ...found])).toBeGreaterThan(0.94);
  });

  it('has the true landings and no others', () => {
    const real = truth.aircraft.flatMap(({ id, touchdowns }) =>
      touchdowns.filter(({ t }) => t > 1).map((touchdown) => ({ id, ...touchdown })),
    );
    const landings = debrief.movements.filter(({ kind }) => kind === 'landing');
    expect(landings.map(({ aircraft }) => aircraft)).toEqual(real.map(({ id }) => id));
    landings.forEach(({ time, sinkRate, deck, offset, course }, i) => {
      expect(Math.abs(time - real[i].t)).toBeLessThan(0.2);
      expect(Math.abs(sinkRate - real[i].sinkRate)).toBeLessThan(0.3);
      expect(deck !== null).toBe(name === 'landing-carrier');
      if (name !== 'landing-crosswind') return;
      // Misawa's runway 10.
      expect(course).toBeCloseTo(100, 0);
      expect(offset === null).toBe(!map);
      // It flies a circuit, of which only the final approach is plotted.
      const toGo = debrief.movements.find(({ kind }) => kind === 'landing').approach.map(([along]) => along);
      expect([toGo[0] > 1000, toGo]).toEqual([true, toGo.toSorted((a, b) => b - a)]);
    });
  });
});

describe.each(RECORDINGS.filter(({ name }) => name !== 'ships'))('$name', ({ name }) => {
  it("has the game's true airspeed and angle of attack", async () => {
    const { replay, truth } = await recording(name);
    const around = { weather: weatherHistory(replay), map: null };
    const rows = truth.aircraft.flatMap(({ air }, i) =>
      air.map((row) => ({ tas: row[10], aoa: row[12], ours: flightDataAt(replay.aircraft[i].track, around, row[0]) })),
    );
    expect(
      percentile(
        rows.map(({ tas, ours }) => Math.abs(ours.tas - tas)),
        0.95,
      ),
    ).toBeLessThan({ event: 1, 'late-clock': 3 }[name] ?? 0.5);
    // On its first step the game reports ±180° for an aircraft that starts heading south.
    const flying = rows.filter(({ aoa }) => Math.abs(aoa) !== 180);
    expect(
      percentile(
        flying.map(({ aoa, ours }) => Math.abs(ours.aoa - aoa)),
        0.95,
      ),
    ).toBeLessThan(0.5);
  });
});
