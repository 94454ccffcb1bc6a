import type { MatchRecord } from './record';

/** The lead's date, or else the day on which it was saved, here. */
export function dateOf({ date, saved }: MatchRecord): string {
  return date || new Date(saved - new Date(saved).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The earliest first. */
export const inDateOrder = (matches: MatchRecord[]): MatchRecord[] =>
  matches
    .map((match) => ({ match, date: dateOf(match) }))
    .sort((a, b) => (a.date === b.date ? a.match.saved - b.match.saved : a.date < b.date ? -1 : 1))
    .map(({ match }) => match);
