import { intoFrame } from '../../geometry/transform';
import { centroid, distance, length, type Vec3 } from '../../geometry/vec3';
import { leastBy } from '../../model/collections';
import { findObject, type ObjectId, type Replay, type ReplayObject } from '../../model/replay/model';
import { positionAt, trackPose } from '../../model/replay/pose';
import { AircraftStatus, statusOf } from '../../model/replay/track';
import { isCopyAt } from '../velocity';
import type { Formation } from './find';
import { partsOf, type Places, type Steps } from './parts';
import { shapeOf, type Shape } from './shape';

/** How one wingman flew one part. Places are metres right, up and forward of the lead, in the lead's axes. */
export interface StationKeeping {
  aircraft: ObjectId;
  mean: Vec3;
  /** The standard deviation along each axis. */
  spread: Vec3;
  /** When it was furthest from its mean place. */
  worst: { time: number; distance: number };
  /** When it was nearest to any other aircraft of the formation, centre to centre. */
  closest: { time: number; distance: number; to: ObjectId };
  /** For each time that the lead's smoke came on, how many seconds later its own did; null if it did not. */
  smoke: { time: number; delay: number | null }[];
}

export interface FormationPart {
  start: number;
  end: number;
  /** `loose` is a whole flight in which no one formation was held. */
  shape: Shape | 'loose';
  wingmen: StationKeeping[];
}

export interface FormationReport extends Formation {
  times: number[];
  /** In the order of `wingmen`. */
  places: Places;
  parts: FormationPart[];
  /** Those whose track is only a copy that came over the network, so that lag shifts their place. */
  copies: ObjectId[];
}

const LEAST_STEP = 0.25;
const MOST_STEPS = 2400;
/** A wingman's smoke answers the lead's if it comes on within so many seconds before or after. */
const SMOKE_REACH = 10;

export const placeOn = (lead: ReplayObject, wingman: ReplayObject, time: number): Vec3 =>
  intoFrame(trackPose(lead.track, time), positionAt(wingman.track, time));

function smokeStarts({ track }: ReplayObject): number[] {
  const isOn = (sample: number): boolean => statusOf(track, sample, AircraftStatus.smoke) > 0;
  const starts: number[] = [];
  for (let i = 1; i < track.time.length; i++) if (isOn(i) && !isOn(i - 1)) starts.push(track.time[i]);
  return starts;
}

type Sampled = Pick<FormationReport, 'lead' | 'wingmen' | 'times' | 'places'>;

function keepingOf(
  { lead, wingmen, times, places }: Sampled,
  own: number,
  [from, to]: Steps,
): Omit<StationKeeping, 'smoke'> | null {
  const held = places[own].slice(from, to).flatMap((place, i) => (place ? { place, step: from + i } : []));
  if (!held.length) return null;
  const mean = centroid(held.map(({ place }) => place));
  const variance = centroid(held.map(({ place }) => place.map((value, axis) => (value - mean[axis]) ** 2) as Vec3));
  const worst = { time: 0, distance: -1 };
  const closest = { time: 0, distance: Infinity, to: lead };
  for (const { place, step } of held) {
    const time = times[step];
    if (distance(place, mean) > worst.distance) Object.assign(worst, { time, distance: distance(place, mean) });
    places.forEach((row, other) => {
      // Its own row stands for the lead.
      const gap = other === own ? length(place) : row[step] ? distance(place, row[step]) : Infinity;
      if (gap < closest.distance)
        Object.assign(closest, { time, distance: gap, to: other === own ? lead : wingmen[other].aircraft });
    });
  }
  return { aircraft: wingmen[own].aircraft, mean, spread: variance.map(Math.sqrt) as Vec3, worst, closest };
}

/** Measures each wingman from the lead, and splits the flight where the formation changes. */
export function formationReport(replay: Replay, formation: Formation): FormationReport {
  const { start, end, wingmen } = formation;
  const lead = findObject(replay, formation.lead) as ReplayObject;
  const sorties = wingmen.map(({ aircraft }) => findObject(replay, aircraft) as ReplayObject);
  const step = Math.max(LEAST_STEP, (end - start) / MOST_STEPS);
  const times = Array.from({ length: Math.floor((end - start) / step) + 1 }, (_, i) => start + i * step);
  const isIn = (own: number, time: number): boolean => time >= wingmen[own].start && time <= wingmen[own].end;
  const places = sorties.map((sortie, own) =>
    times.map((time) => (isIn(own, time) ? placeOn(lead, sortie, time) : null)),
  );
  const sampled = { ...formation, times, places };

  const held = places.length ? partsOf(places, step) : [];
  const stretches: Steps[] = held.length ? held : [[0, times.length]];
  const nearestTo = (time: number): Steps | undefined =>
    leastBy(stretches, ([from, to]) => Math.max(times[from] - time, time - times[to - 1]));
  const calls = smokeStarts(lead);
  const answers = sorties.map(smokeStarts);
  const smokeOf = (own: number, steps: Steps): StationKeeping['smoke'] =>
    calls
      .filter((time) => isIn(own, time) && nearestTo(time) === steps)
      .map((time) => {
        const delay =
          leastBy(
            answers[own].map((answer) => answer - time),
            (late) => Math.abs(late),
          ) ?? Infinity;
        return { time, delay: Math.abs(delay) <= SMOKE_REACH ? delay : null };
      });

  const parts = stretches.map((steps): FormationPart => {
    const keeping = sorties.flatMap((_, own) => {
      const kept = keepingOf(sampled, own, steps);
      return kept ? { ...kept, smoke: smokeOf(own, steps) } : [];
    });
    const shape = held.length ? shapeOf(keeping.map(({ mean }) => mean)) : 'loose';
    return { start: times[steps[0]], end: times[steps[1] - 1], shape, wingmen: keeping };
  });
  const copies = [lead, ...sorties].filter((sortie, i) =>
    times.some((time) => (!i || isIn(i - 1, time)) && isCopyAt(sortie, time)),
  );
  return { ...sampled, parts, copies: copies.map(({ id }) => id) };
}
