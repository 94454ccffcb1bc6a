import { bearingOf } from '../../geometry/attitude';
import { addScaled, distance, lerp, scale, type Vec3 } from '../../geometry/vec3';
import type { CloudLayer, Replay, ReplayEvent, Weather } from './model';
import { lastAtOrBefore } from './track';

/** How fast the game moves toward a new value: m/s per second, and metres per second. */
const WIND_RATE = 4;
const VISIBILITY_RATE = 10_000;

/** A value over time, given at its corners. The first holds for all earlier times. */
export interface Keyframes<T> {
  times: number[];
  values: T[];
}

export interface WeatherHistory {
  /** Linear between corners. */
  wind: Keyframes<Vec3>;
  /** Linear between corners; metres in the first component. */
  visibility: Keyframes<Vec3>;
  /** Changes at once. */
  layers: Keyframes<CloudLayer[]>;
  night: Keyframes<boolean>;
}

function rampValue({ times, values }: Keyframes<Vec3>, time: number): Vec3 {
  const i = lastAtOrBefore(times, time);
  if (i < 0 || i === times.length - 1) return values[Math.max(i, 0)];
  return lerp(values[i], values[i + 1], (time - times[i]) / (times[i + 1] - times[i]));
}

export const stepValue = <T>({ times, values }: Keyframes<T>, time: number): T =>
  values[Math.max(0, lastAtOrBefore(times, time))];

function addKey<T>(keys: Keyframes<T>, time: number, value: T): void {
  keys.times.push(time);
  keys.values.push(value);
}

/** Starts a ramp from wherever the value is now, cutting short one that is still under way. */
function rampTo(keys: Keyframes<Vec3>, time: number, goal: Vec3, rate: number): void {
  const now = rampValue(keys, time);
  if (keys.times[keys.times.length - 1] > time) {
    keys.times.pop();
    keys.values.pop();
  }
  addKey(keys, time, now);
  addKey(keys, time + distance(now, goal) / rate, goal);
}

export function weatherHistory({
  weather,
  events,
  start,
}: Pick<Replay, 'weather' | 'events' | 'start'>): WeatherHistory {
  const from = <T>(value: T): Keyframes<T> => ({ times: [Math.min(start, events[0]?.time ?? start)], values: [value] });
  const history: WeatherHistory = {
    wind: from(weather.wind),
    visibility: from<Vec3>([weather.visibility, 0, 0]),
    layers: from(weather.layers),
    night: from(weather.night),
  };
  for (const event of events) {
    if (event.kind === 'wind') rampTo(history.wind, event.time, event.velocity, WIND_RATE);
    else if (event.kind === 'visibility') rampTo(history.visibility, event.time, [event.metres, 0, 0], VISIBILITY_RATE);
    else if (event.kind === 'clouds') addKey(history.layers, event.time, event.layers);
    else if (event.kind === 'light') addKey(history.night, event.time, event.night);
  }
  return history;
}

/** The events that ask for the weather that was already asked for. */
export function idleWeatherEvents({ weather, events }: Pick<Replay, 'weather' | 'events'>): Set<ReplayEvent> {
  const goals = { ...weather };
  function isSame<Key extends keyof Weather>(key: Key, goal: Weather[Key]): boolean {
    const before = goals[key];
    goals[key] = goal;
    return JSON.stringify(before) === JSON.stringify(goal);
  }
  const isIdle = (event: ReplayEvent): boolean =>
    (event.kind === 'wind' && isSame('wind', event.velocity)) ||
    (event.kind === 'visibility' && isSame('visibility', event.metres)) ||
    (event.kind === 'clouds' && isSame('layers', event.layers)) ||
    (event.kind === 'light' && isSame('night', event.night));
  return new Set(events.filter(isIdle));
}

export const windAt = (history: WeatherHistory, time: number): Vec3 => rampValue(history.wind, time);

export const weatherAt = (history: WeatherHistory, time: number): Weather => ({
  wind: windAt(history, time),
  visibility: rampValue(history.visibility, time)[0],
  layers: stepValue(history.layers, time),
  night: stepValue(history.night, time),
});

/** Below this horizontal speed, in m/s, the wind has no direction to speak of. */
const CALM = 0.05;

export const windSpeed = ([east, , north]: Vec3): number => Math.hypot(east, north);

/** Where the wind comes from, in degrees true; null in a calm. */
export const windFrom = (wind: Vec3): number | null => (windSpeed(wind) < CALM ? null : bearingOf(scale(wind, -1)));

/** How far the air has moved since the start. */
export function windDrift({ wind }: WeatherHistory, time: number): Vec3 {
  let drift: Vec3 = [0, 0, 0];
  for (let i = 0; wind.times[i] < time; i++) {
    const until = Math.min(time, wind.times[i + 1] ?? time);
    const mean = lerp(wind.values[i], until === time ? rampValue(wind, time) : wind.values[i + 1], 0.5);
    drift = addScaled(drift, mean, until - wind.times[i]);
  }
  return drift;
}
