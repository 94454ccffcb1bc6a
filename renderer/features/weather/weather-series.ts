import { distance, lerp, type Vec3 } from '#shared/geometry/vec3';
import type { CloudLayer } from '#shared/model/replay/model';
import type { Keyframes } from '#shared/model/replay/weather';
import type { Point } from '../../common/charts/series';
import type { Span } from '../../stores/visible-range';

/** The wind ramps as a vector, so its speed and direction curve; a ramp is drawn in this many pieces. */
const RAMP_PIECES = 16;

/** The keys, with the first value carried back to the span's start and the last on to its end. */
function across<T>({ times, values }: Keyframes<T>, [from, to]: Span): [time: number, value: T][] {
  const last = times.length - 1;
  const keys = times.map((time, i): [number, T] => [time, values[i]]);
  return [[Math.min(from, times[0]), values[0]], ...keys, [Math.max(to, times[last]), values[last]]];
}

export function rampPoints(keys: Keyframes<Vec3>, span: Span, measure: (value: Vec3) => number): Point[] {
  return across(keys, span).flatMap(([time, value], i, all) => {
    const [earlier, before] = all[i - 1] ?? [time, value];
    const pieces = distance(before, value) > 0 ? RAMP_PIECES : 1;
    return Array.from({ length: pieces }, (_, piece) => {
      const share = (piece + 1) / pieces;
      return { x: earlier + (time - earlier) * share, y: measure(lerp(before, value, share)) };
    });
  });
}

export function stepPoints<T>(keys: Keyframes<T>, span: Span, measure: (value: T) => number): Point[] {
  return across(keys, span).flatMap(([x, value], i, all) => [
    { x, y: measure((all[i - 1] ?? all[0])[1]) },
    { x, y: measure(value) },
  ]);
}

/** The base and the top of each layer in turn, counted from the first listed. */
export function layerEdges(keys: Keyframes<CloudLayer[]>, span: Span, factor: number): [base: Point[], top: Point[]][] {
  const most = keys.values.reduce((count, layers) => Math.max(count, layers.length), 0);
  const edge = (i: number, side: keyof CloudLayer): Point[] =>
    stepPoints(keys, span, (layers) => (layers[i]?.[side] ?? NaN) * factor);
  return Array.from({ length: Math.min(most, 8) }, (_, i) => [edge(i, 'base'), edge(i, 'top')]);
}
