import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { attitudeOf, axesOf, bearingOf } from '#shared/geometry/attitude';
import { polygonNormal, triangulate } from '#shared/geometry/polygon';
import { DEGREE } from '#shared/geometry/scalar';
import { applyTo, intoFrame, transformOf } from '#shared/geometry/transform';
import { cross, distance, dot, subtract } from '#shared/geometry/vec3';
import { isPresent, poseAt } from '#shared/model/replay/pose';
import { deckHeightAt, edgeOfDeck } from '#shared/model/world/carrier';
import { parse, replayText, sortie } from '../support/yfs';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const attitude = fc.tuple(between(-3.1, 3.1), between(-1.5, 1.5), between(-3.1, 3.1));
const point = fc.tuple(between(-1e3, 1e3), between(-1e3, 1e3), between(-1e3, 1e3));

it('turns left, raises the nose and drops the left wing for positive angles', () => {
  expect(bearingOf(axesOf([Math.PI / 2, 0, 0]).forward)).toBeCloseTo(270);
  expect(axesOf([0, 0.5, 0]).forward[1]).toBeCloseTo(Math.sin(0.5));
  expect(axesOf([0, 0, 0.5]).right[1]).toBeCloseTo(Math.sin(0.5));
});

it('gets an attitude back from its axes, and a point back from a frame', async () => {
  await fc.assert(fc.property(attitude, (angles) => distance(attitudeOf(axesOf(angles)), angles) < 1e-9));
  await fc.assert(
    fc.property(
      attitude,
      point,
      point,
      (angles, at, p) => distance(intoFrame(transformOf(at, angles), applyTo(transformOf(at, angles), p)), p) < 1e-9,
    ),
  );
});

it('covers a concave polygon in any plane exactly, wound as it is', async () => {
  await fc.assert(
    fc.property(fc.array(between(1, 10), { minLength: 4, maxLength: 24 }), attitude, point, (radii, angles, at) => {
      const step = (2 * Math.PI) / radii.length;
      const corners = radii.map((radius, i) =>
        applyTo(transformOf(at, angles), [radius * Math.cos(i * step), radius * Math.sin(i * step), 0]),
      );
      const order = triangulate(corners);
      const areas = order.flatMap((_, i) => {
        if (i % 3) return [];
        const [a, b, c] = order.slice(i, i + 3).map((corner) => corners[corner]);
        return dot(cross(subtract(b, a), subtract(c, a)), polygonNormal(corners)) / 2;
      });
      const area = radii.reduce((sum, radius, i) => sum + (radius * radii.at(i - 1) * Math.sin(step)) / 2, 0);
      expect(Math.min(...areas)).toBeGreaterThan(-1e-6);
      expect(areas.reduce((sum, part) => sum + part)).toBeCloseTo(area, 5);
    }),
  );
});

it('interpolates through south the short way, and only while the aircraft exists', () => {
  const samples = [
    { time: 10, attitude: [3, 0, 0] },
    { time: 11, at: [10, 1000, 0], attitude: [-3, 0, 0] },
  ];
  const [aircraft] = parse(replayText({ objects: [sortie({ samples })] })).aircraft;
  const { position, forward } = poseAt(aircraft, 10.5);
  expect([position, bearingOf(forward)]).toEqual([[5, 1000, 0], expect.closeTo(180)]);
  expect([9.9, 10, 11.4, 11.6].map((time) => isPresent(aircraft, time))).toEqual([false, true, true, false]);
});

it('finds the height and the edges of any sloping deck', async () => {
  const metres = (min, max) => fc.integer({ min, max });
  await fc.assert(
    fc.property(metres(5, 60), metres(20, 200), metres(-10, 10), metres(-179, 180), (half, length, rise, degrees) => {
      const corner = (x, z) => [x, 30 + (rise * z) / length, z];
      const carrier = {
        deck: [[corner(-half, -length), corner(half, -length), corner(half, length), corner(-half, length)]],
      };
      const direction = [Math.sin(degrees * DEGREE), 0, Math.cos(degrees * DEGREE)];
      const [x, y, z] = edgeOfDeck(carrier, [0, 30, 0], direction);
      expect(Math.max(Math.abs(x) / half, Math.abs(z) / length)).toBeCloseTo(1);
      expect([x * direction[2] - z * direction[0], y]).toEqual([expect.closeTo(0), expect.closeTo(corner(x, z)[1])]);
      expect(x * direction[0] + z * direction[2]).toBeGreaterThan(0);
      expect(deckHeightAt(carrier, [0.9 * x, 99, 0.9 * z])).toBeCloseTo(corner(x, 0.9 * z)[1]);
      expect(deckHeightAt(carrier, [1.1 * x, 99, 1.1 * z])).toBeNull();
    }),
  );
});
