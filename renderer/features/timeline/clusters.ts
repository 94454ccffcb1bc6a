import { lastAtOrBefore } from '#shared/model/replay/track';
import type { Span } from '../../stores/visible-range';

/** A run of neighbouring marks, shown as one. */
export interface Cluster {
  first: number;
  count: number;
  time: number;
}

/** Groups sorted times so that clusters start at least `gap` apart. The work grows with the clusters, not the times. */
export function clusterTimes(times: number[], [from, to]: Span, gap: number): Cluster[] {
  const clusters: Cluster[] = [];
  let first = lastAtOrBefore(times, from - 1e-6) + 1;
  while (first < times.length && times[first] <= to) {
    const next = lastAtOrBefore(times, times[first] + gap) + 1;
    clusters.push({ first, count: next - first, time: times[first] });
    first = next;
  }
  return clusters;
}
