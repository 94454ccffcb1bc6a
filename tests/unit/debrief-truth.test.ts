import { describe, expect, it } from 'vitest';
import { flightDataAt } from '#shared/analysis/flight-data';
import { isLanding } from '#shared/analysis/movements/types';
import { flightPosition } from '#shared/analysis/weapons/flight';
import { distance } from '#shared/geometry/vec3';
import { weatherHistory } from '#shared/model/replay/weather';
import { DATA, readJson } from '../support/files';
import { debriefOf, percentile, recording, RECORDINGS } from '../support/recordings';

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
  const debrief = debriefOf(replay, how);

  it('has the true outcome and victim of each shot, and ends each hit where it was', () => {
    const shots = truth.shots
      // A dropped tank is a shot only if it hits.
      .filter(({ type, hits }) => type !== 12 || hits.length)
      .map((real) => ({ real, ours: debrief.shots.find(({ launch }) => launch === real.launch) }));
    expect(shots.map(({ ours }) => [ours.launch, ours.shooter, ours.outcome, ours.victim])).toEqual(
      shots.map(({ real: { launch, by, hits } }) => {
        const kills = hits.filter(({ killed }) => killed);
        const worst = (kills.length ? kills : hits).map(({ on }) => on);
        return [
          launch,
          by,
          kills.length ? 'kill' : hits.length ? 'hit' : 'miss',
          hits.length ? expect.toBeOneOf(worst) : null,
        ];
      }),
    );
    const astray = shots.filter(
      ({ real, ours }) => real.hits.length && distance(flightPosition(ours.flight, ours.endTime), real.end) > 30,
    );
    expect(astray.map(({ real }) => real.launch)).toEqual([]);
    for (const { ours } of shots) expect(ours.reason === null, `launch ${ours.launch}`).toBe(ours.outcome !== 'miss');
  });

  it('has the true fate of each sortie, and every credited kill', () => {
    expect(debrief.sorties.map(({ fate }) => [fate.kind, fate.time])).toEqual(
      truth.aircraft.map((real) => [trueFate(real), real.endedAt && expect.closeTo(real.endedAt, 0)]),
    );
    for (const { killer, victim, weapon } of replay.kills)
      expect(debrief.losses).toContainEqual(expect.objectContaining({ by: killer, victim, weapon }));
  });

  it('knows who fired the rounds that hit aircraft, and makes up no hit', () => {
    const real = truth.gunHits.filter(([, , victim]) => victim[0] === 'A').map((hit) => hit.slice(0, 3));
    const ours = debrief.sorties.flatMap(({ damage }, i) =>
      damage.filter(({ weapon }) => weapon === 'GUN').map(({ time, by }) => [time, by, `A${i}`]),
    );
    const missingFrom = (others, hits) =>
      hits.filter(
        ([time, ...who]) => !others.some(([at, ...them]) => `${who}` === `${them}` && Math.abs(at - time) < 0.1),
      );
    // Two guns that fire at one target at the same moment cannot always be told apart.
    const allowed = real.length > 10 ? 1 : 0;
    expect(missingFrom(ours, real).length).toBeLessThanOrEqual(allowed);
    expect(missingFrom(real, ours).length).toBeLessThanOrEqual(allowed);
  });

  it('has the true touchdowns and no others', () => {
    const real = truth.aircraft
      .flatMap(({ id, touchdowns, fatalTouchdown, startedAt = 0 }) =>
        [...touchdowns, ...(name === 'circuits' && fatalTouchdown ? [fatalTouchdown] : [])]
          .filter(({ t }) => t > startedAt + 1)
          .map((touchdown) => ({ id, ...touchdown })),
      )
      .sort((a, b) => a.t - b.t);
    const landings = debrief.movements
      .filter((movement) => isLanding(movement) && debrief.sorties[movement.aircraft.slice(1)].fate.kind !== 'collided')
      .flatMap((landing) => landing.contacts.map((contact) => ({ ...landing, ...contact })))
      .sort((a, b) => a.time - b.time);
    expect(landings.map(({ aircraft }) => aircraft)).toEqual(real.map(({ id }) => id));
    landings.forEach(({ time, sinkRate, deck, offset, course }, i) => {
      expect(Math.abs(time - real[i].t)).toBeLessThan(0.2);
      expect(Math.abs(sinkRate - real[i].sinkRate)).toBeLessThan(Math.max(0.3, sinkRate / 10));
      expect(deck !== null).toBe(name === 'landing-carrier' || real[i].on === 'deck');
      if (name !== 'landing-crosswind') return;
      // Misawa's runway 10.
      expect(course).toBeCloseTo(100, 0);
      expect(offset === null).toBe(how === 'without');
    });
  });
});

describe.each(RECORDINGS.filter(({ name }) => name !== 'ships'))('$name', ({ name }) => {
  it("has the game's true airspeed and angle of attack", async () => {
    const { replay, truth } = await recording(name);
    const around = { weather: weatherHistory(replay), map: null };
    const rows = truth.aircraft.flatMap(({ air }, i) =>
      air.map((row) => ({ tas: row[10], aoa: row[12], ours: flightDataAt(replay.aircraft[i], around, row[0]) })),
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

it.skipIf(!DATA)('has hundreds of gun hits on aircraft to compare with', () => {
  const hits = RECORDINGS.flatMap(({ truthPath }) => readJson(truthPath).gunHits);
  expect(hits.filter(([, , victim]) => victim[0] === 'A').length).toBeGreaterThan(500);
});
