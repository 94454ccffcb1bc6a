import { printable } from '../formats/words';
import type { Replay } from '../model/replay/model';
import { teamTags } from '../model/replay/tags';
import { teamOf } from '../model/replay/teams';
import type { Entry } from './schema';

/** What the lead has called the match. Each is empty until it is set. */
export interface MatchDetails {
  title: string;
  /** As `2026-12-31`. */
  date: string;
  /** By IFF. */
  teamNames: string[];
}

/** The id of each one's entry is the same in every file, so the latest edit wins. */
export type DetailId = 'title' | 'date' | `team${number}`;

export function detailsIn(entries: Entry[]): MatchDetails {
  function textOf(wanted: DetailId): string {
    const value = entries.find(({ id }) => id === wanted)?.value;
    return value?.kind === 'detail' ? printable(value.text).trim() : '';
  }
  const date = textOf('date');
  return {
    title: textOf('title'),
    date: /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) ? date : '',
    teamNames: [0, 1, 2, 3].map((iff) => textOf(`team${iff}`)),
  };
}

/** By IFF: the lead's name for the team, or else its pilots' tag, or else its number. */
export const teamNamesOf = (replay: Replay, { teamNames }: MatchDetails): string[] =>
  teamNames.map((name, iff) => name || teamTags(replay)[iff] || teamOf({ iff }).name);
