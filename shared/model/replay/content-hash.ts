import type { Replay } from './model';
import { withoutMark } from './names';

const hex = (bits: number): string => (bits >>> 0).toString(16).padStart(8, '0');

/** 64 bits, as two FNV-1a hashes. It tells texts apart, and is no defence against one that was made to collide. */
export function hashOf(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x050c5d1f;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(i) ^ (low >>> 15), 0x01000193);
  }
  return hex(high) + hex(low);
}

/**
 * The same for every copy of a replay or mission, however its lines end, and for no other that is likely to exist. Notes
 * on a mission have nothing else to find it by, so this must stay as it is.
 */
export function contentHash({ field, title, briefing, aircraft, ground, events, launches, kills }: Replay): string {
  const sorties = aircraft.map(({ type, name, iff, startName, startPosition, samples, track: { time, x, z } }) => {
    const places = [0.25, 0.5, 0.75, 0.999].map((share) => Math.floor(x.length * share)).flatMap((i) => [x[i], z[i]]);
    return [type, withoutMark(name), iff, startName, startPosition, samples, places, Math.round(time[0] * 10)];
  });
  const counts = [ground.length, events.length, launches.time.length, kills.length];
  return hashOf(JSON.stringify([field?.name, title, briefing.text, briefing.goals, sorties, counts]));
}
