import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadReplay } from '#electron/files/load-replay';
import { analyse } from '#shared/analysis/analyse';
import { isLanding } from '#shared/analysis/movements/types';
import { flightPosition } from '#shared/analysis/weapons/flight';
import { DEGREE } from '#shared/geometry/scalar';
import { intoFrame } from '#shared/geometry/transform';
import { add, addScaled, angleBetween, distance, length, subtract } from '#shared/geometry/vec3';
import { findObject } from '#shared/model/replay/model';
import { lifetime, poseAt, stateAt } from '#shared/model/replay/pose';
import { CAMERA_MODES, cameraPoseFor } from '../../renderer/scene/camera/cameras';
import { CameraTransition } from '../../renderer/scene/camera/transition';
import { DATA, dataFile, DEMO } from '../support/files';
import { percentile } from '../support/recordings';

const RIG = {
  heading: 1,
  pitch: 0.6,
  range: 36,
  span: 14_000,
  pan: [0, 0, 0],
  anchor: [500, 0, 500],
  margin: 1,
  glance: [0, 0],
};
const hills = ([x, , z]) => 400 + 400 * Math.sin(x / 900) * Math.cos(z / 700);

const poseOf = (mode, subject, second, time, floorAt = () => 0, flight = undefined, more = {}) =>
  cameraPoseFor({
    rig: { ...RIG, mode },
    time,
    subject,
    second,
    group: [],
    focus: poseAt(subject, time).position,
    cockpit: [0, 1, 4],
    flight: flight ?? flights.findLast(({ start }) => start <= time),
    formation: () => undefined,
    runway: () => undefined,
    towers: () => [[0, 30, 0]],
    floorAt,
    ...more,
  });

const demo = await loadReplay(DEMO);
const { aircraft } = demo;
const flights = analyse(demo).shots.flatMap(({ flight }) => flight ?? []);
const mode = fc.constantFrom(...CAMERA_MODES);

it('keeps every camera, and every transition between two, above the ground', async () => {
  await fc.assert(
    fc.property(
      mode,
      mode,
      fc.nat(10),
      fc.integer({ min: 0, max: 300 }),
      fc.nat(600),
      (from, to, subject, time, elapsed) => {
        const [first, second] = [from, to].map((name) => poseOf(name, aircraft[subject], aircraft[1], time, hills));
        const transition = new CameraTransition();
        transition.toward(first, 'a', 0, hills);
        transition.toward(second, 'b', 0, hills);
        return [first, transition.toward(second, 'b', elapsed, hills)].every(
          ({ eye }) => eye.position[1] > hills(eye.position) && Math.abs(length(eye.up) - 1) < 1e-6,
        );
      },
    ),
    { numRuns: 500 },
  );
});

it('follows each missile from close behind with the weapon camera', () => {
  expect(flights.length).toBeGreaterThan(10);
  for (const flight of flights) {
    const time = flight.start + 0.001;
    const { eye, focus } = poseOf('weapon', aircraft[0], undefined, time, undefined, flight);
    expect(distance(focus, flightPosition(flight, time))).toBeLessThan(0.01);
    expect(distance(eye.position, focus)).toBeLessThan(RIG.range);
  }
});

it('starts a transition where the last camera was, and ends it on the new one', () => {
  const [orbit, tower] = ['orbit', 'tower'].map((name) => poseOf(name, aircraft[2], undefined, 20));
  const transition = new CameraTransition();
  transition.toward(orbit, 'a', 0, () => 0);
  expect(distance(transition.toward(tower, 'b', 10, () => 0).eye.position, orbit.eye.position)).toBeLessThan(0.01);
  expect(transition.toward(tower, 'b', 610, () => 0)).toBe(tower);
});

it.each(['orbit', 'top', 'free'])('never turns the %s camera by itself', (name) => {
  const [early, late] = [20, 95].map((time) => poseOf(name, aircraft[2], undefined, time).eye.forward);
  expect(distance(early, late)).toBeLessThan(1e-9);
});

describe('on an approach', () => {
  const { aircraft: id, time, position } = analyse(demo).movements.find(isLanding);
  const lander = findObject(demo, id);
  const heightInView = ({ eye }, point) => Math.atan2(...intoFrame(eye, point).slice(1)) / DEGREE;

  it.each([40, 20, 10, 5])('shows the aim point clear above the aircraft from behind, %i s out', (seconds) => {
    const pose = poseOf('chase', lander, undefined, time - seconds);
    expect(heightInView(pose, position) - heightInView(pose, pose.focus)).toBeGreaterThan(10);
    expect(heightInView(pose, position)).toBeLessThan(20);
    expect(pose.hidesTrails).toEqual([lander]);
  });

  it.each([60, 20, 5, 0])('keeps the runway and the aircraft in the picture of the tower, %i s out', (seconds) => {
    const more = { towers: () => [add(position, [300, 30, 900])], runway: () => position };
    const { eye, focus, fieldOfView } = poseOf('tower', lander, undefined, time - seconds, undefined, undefined, more);
    for (const point of [focus, position])
      expect(angleBetween(eye.forward, subtract(point, eye.position))).toBeLessThan(fieldOfView / 2 / DEGREE);
  });
});

it.each(CAMERA_MODES)('never cuts the %s camera in a clip', (name) => {
  const [flight] = flights.filter(({ start }) => start > 20);
  const more = {
    heldAt: flight.start,
    towers: () => [-20_000, 20_000].map((x) => add(poseAt(aircraft[2], flight.start).position, [x, 0, 100])),
  };
  const stations = [-12, -1, 1, 12].map(
    (after) => poseOf(name, aircraft[2], aircraft[1], flight.start + after, undefined, flight, more).station,
  );
  expect(new Set(stations).size).toBe(1);
});

it("keeps the formation camera still in the lead's axes, whoever is the subject", () => {
  const formation = () => ({ members: [aircraft[2], aircraft[3]], centre: [0, 0, -10], radius: 15 });
  const [early, late] = [20, 60].map((time) =>
    intoFrame(
      poseAt(aircraft[2], time),
      poseOf('formation', aircraft[3], undefined, time, undefined, undefined, { formation }).eye.position,
    ),
  );
  expect([distance(early, late) < 1e-6, early[2] < -50]).toEqual([true, true]);
});

describe.skipIf(!DATA)("on other pilots' aircraft online", () => {
  /** The third difference of a direction over 60 Hz frames, in pixels at a focal length of 1,000. A smooth turn has next to none. */
  function shakes(replay, directionsAt) {
    return replay.aircraft
      .filter(({ name }) => name !== replay.aircraft[0].name)
      .flatMap((sortie) => {
        const [start, end] = lifetime(sortie);
        const found = [];
        for (let time = start + 2; time < end - 5; time += 0.37) {
          if (stateAt(sortie, time + 1) > 2) continue;
          const [a, b, c, d] = [0, 1, 2, 3].map((frame) => directionsAt(sortie, time + frame / 60));
          for (const axis of ['forward', 'up'])
            found.push(1000 * length(addScaled(subtract(d[axis], a[axis]), subtract(b[axis], c[axis]), 3)));
        }
        return found;
      });
  }

  it.each(['chase', 'cockpit', 'tower', 'fixed', 'padlock'])('the %s camera does not shake', async (name) => {
    const replay = await loadReplay(dataFile('replays/match/client4.yfs.gz'));
    const rigid = percentile(shakes(replay, poseAt), 0.99);
    const enemy = (time) =>
      replay.aircraft.findLast(
        (sortie) => sortie.name === replay.aircraft[0].name && lifetime(sortie)[0] < Math.floor(time / 1000) + 5,
      );
    const steadied = percentile(
      shakes(replay, (sortie, time) => poseOf(name, sortie, enemy(time), time).eye),
      0.99,
    );
    expect(rigid).toBeGreaterThan(4);
    expect(steadied).toBeLessThan(0.5);
  });
});
