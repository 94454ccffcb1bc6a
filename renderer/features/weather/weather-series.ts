import { distance, dot, lerp, normalize, type Vec3 } from '#shared/geometry/vec3';
import type { CloudLayer } from '#shared/model/replay/model';
import { trackPose } from '#shared/model/replay/pose';
import type { Track } from '#shared/model/replay/track';
import { windAt, type Keyframes, type WeatherHistory } from '#shared/model/replay/weather';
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

/** The wind against the nose, and from the right. */
export function windOn(track: Track, weather: WeatherHistory, time: number): [head: number, cross: number] {
  const { forward } = trackPose(track, time);
  const [east, , north] = normalize([forward[0], 0, forward[2]]);
  const wind = windAt(weather, time);
  return [-dot(wind, [east, 0, north]), -dot(wind, [north, 0, -east])];
}

const MOST_POINTS = 2000;

export function trackPoints({ time }: Track, measure: (time: number) => number): Point[] {
  const count = Math.min(time.length, MOST_POINTS);
  return Array.from({ length: count }, (_, i) => {
    const x = time[Math.round((i * (time.length - 1)) / Math.max(1, count - 1))];
    return { x, y: measure(x) };
  });
}
