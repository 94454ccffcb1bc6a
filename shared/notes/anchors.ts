import { namesAgree, timeAtPlace } from '../analysis/merge/sightings';
import { leastBy, median } from '../collections';
import { roundTo } from '../geometry/scalar';
import { distance, type Vec3 } from '../geometry/vec3';
import type { Replay, ReplayObject } from '../replay/model';
import { lifetime, poseAt, samplePosition } from '../replay/pose';
import type { Landmark, ObjectRef } from './schema';

const MOST_LANDMARKS = 40;
/** Landmarks of one match agree on the clock to within the lag. */
const AGREEMENT = 1.5;

const tidy = (point: Vec3): Vec3 => [roundTo(point[0], 2), roundTo(point[1], 2), roundTo(point[2], 2)];

export function refTo(object: ReplayObject, time: number): ObjectRef {
  const { kind, name, type } = object;
  return { kind, name, type, position: tidy(poseAt(object, time)?.position ?? [0, 0, 0]) };
}

/** Of the objects with that name and type, the one that was nearest that place at the time. */
export function findRef(replay: Replay, ref: ObjectRef | null, time: number): ReplayObject | undefined {
  if (!ref) return undefined;
  const alike = replay[ref.kind].filter(({ name, type }) => type === ref.type && namesAgree(name, ref.name));
  return leastBy(alike, (object) => distance(poseAt(object, time)?.position ?? [0, 0, 0], ref.position));
}

/** Spread over the sorties, and over each one's length. */
export function landmarksOf({ aircraft }: Replay): Landmark[] {
  const flown = aircraft.filter(({ track }) => track.time.length > 20);
  return Array.from({ length: flown.length && MOST_LANDMARKS }, (_, i) => {
    const { name, type, track } = flown[Math.floor((i * flown.length) / MOST_LANDMARKS)];
    const sample = Math.floor(track.time.length * (0.15 + 0.75 * ((i * 0.618) % 1)));
    return { name, type, time: roundTo(track.time[sample], 3), position: tidy(samplePosition(track, sample)) };
  });
}

/** What to add to the landmarks' times to give the replay's; null if they are of another match. */
export function shiftOnto({ aircraft }: Replay, given: Landmark[]): number | null {
  const landmarks = given.slice(0, MOST_LANDMARKS);
  const flownBy = ({ name, type }: Landmark): ReplayObject[] =>
    aircraft.filter((sortie) => sortie.type === type && namesAgree(sortie.name, name));
  const shifts = landmarks.flatMap((landmark) =>
    flownBy(landmark).flatMap(({ track }) => {
      const time = timeAtPlace(track, landmark.position);
      return time === null ? [] : [time - landmark.time];
    }),
  );
  const agreeing =
    leastBy(
      shifts.map((shift) => shifts.filter((other) => Math.abs(other - shift) < AGREEMENT)),
      ({ length }) => -length,
    ) ?? [];
  const shift = median(agreeing);
  // Only landmarks whose pilot is flying at that time in this replay could have been found.
  const findable = landmarks.filter((landmark) =>
    flownBy(landmark).some((sortie) => {
      const [start, end] = lifetime(sortie) ?? [0, 0];
      return landmark.time + shift > start && landmark.time + shift < end;
    }),
  );
  // To the hundredth, so that notes opened on the same files again stay exactly where they were.
  return agreeing.length >= Math.max(2, findable.length / 2) ? roundTo(shift, 2) : null;
}
