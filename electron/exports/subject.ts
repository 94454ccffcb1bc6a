import type { ExportSubject } from '#shared/formats/exports/subject';
import { notesOn } from '#shared/notes/entries';
import type { Entry } from '#shared/notes/schema';
import { stemOf } from '../files/notes-files';

type Choices = Pick<ExportSubject, 'from' | 'to' | 'table' | 'units'>;

/** `debrief` has the user's rulings in it already. A match has no file to be named after, so it takes its map's name. */
export function subjectOf(
  { replay, match, debrief, game }: Pick<ExportSubject, 'replay' | 'match' | 'debrief' | 'game'>,
  entries: Entry[],
  choices: Choices,
): ExportSubject {
  const name =
    match.sources.length > 1 && replay.field
      ? `Match on ${replay.field.name.replaceAll('_', ' ')}`
      : stemOf(match.sources[0].file);
  return { ...choices, title: replay.title || name, replay, match, debrief, game, notes: notesOn(replay, entries) };
}
