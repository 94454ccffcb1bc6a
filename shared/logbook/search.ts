import { dateOf } from './dates';
import type { Person } from './people';
import type { MatchRecord } from './record';

const folded = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('_', ' ');

/** For each match, all that it can be found by. A pilot is found under the name that the user gave them too. */
export function searchTexts(matches: MatchRecord[], people: Person[]): string[] {
  const words = matches.map((match) => {
    const { title, field, aircraft, notes, pilots, teams, files } = match;
    return [
      title,
      dateOf(match),
      field,
      ...aircraft,
      ...notes,
      ...[...pilots, ...teams].map(({ name }) => name),
      ...files.map((file) => file.replace(/.*[\\/]/, '')),
    ];
  });
  for (const { name, history } of people) for (const { match } of history) words[match].push(name);
  return words.map((all) => folded(all.join('\n')));
}

/** Whether a text holds every word that was typed. */
export function matchesSearch(typed: string): (text: string) => boolean {
  const wanted = folded(typed).split(/\s+/);
  return (text) => wanted.every((word) => text.includes(word));
}
