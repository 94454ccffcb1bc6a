import { membersOf, type Formation } from '#shared/analysis/formation/find';
import { formationReport, type FormationReport } from '#shared/analysis/formation/report';
import { boundsOf, centreOf } from '#shared/geometry/bounds';
import { distance, type Vec3 } from '#shared/geometry/vec3';
import { leastBy, memoize } from '#shared/model/collections';
import { findObject, type ObjectId, type Replay } from '#shared/model/replay/model';
import type { FramedFormation } from './cameras';

const reportsIn = memoize((replay: Replay) => memoize((formation: Formation) => formationReport(replay, formation)));

/** The span that holds a time, or else the nearest. */
export const nearestSpan = <Span extends { start: number; end: number }>(
  spans: Span[],
  time: number,
): Span | undefined => leastBy(spans, ({ start, end }) => Math.max(start - time, time - end));

/** A formation is still framed so many seconds before it joins and after it breaks. */
const AROUND = 20;

/** That of the open card, or else the one that the subject is in. */
export function frameFormation(
  replay: Replay,
  formations: Formation[],
  open: FormationReport | null,
  subject: ObjectId | undefined,
  time: number,
): FramedFormation | undefined {
  const flown = formations.filter(
    (one) => subject && time > one.start - AROUND && time < one.end + AROUND && membersOf(one).includes(subject),
  );
  const found = nearestSpan(flown, time);
  const report = open ?? (found && reportsIn(replay)(found));
  if (!report) return undefined;
  const places: Vec3[] = [[0, 0, 0], ...(nearestSpan(report.parts, time)?.wingmen.map(({ mean }) => mean) ?? [])];
  const centre = centreOf(boundsOf(places) ?? { min: places[0], max: places[0] });
  return {
    members: membersOf(report).flatMap((id) => findObject(replay, id) ?? []),
    centre,
    radius: Math.max(...places.map((place) => distance(place, centre))),
  };
}
