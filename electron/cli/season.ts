import { stat } from 'node:fs/promises';
import { MatchFinder, Sets } from '#shared/analysis/merge/grouping';
import type { LeftOut } from '#shared/analysis/merge/match';
import type { Sketch } from '#shared/analysis/merge/sketch';
import { scoresOf, totalOf, type PilotScore } from '#shared/analysis/scores';
import { TALLY_HEADINGS, tallyCells } from '#shared/analysis/tables';
import { groupBy } from '#shared/collections';
import type { NotesFile } from '#shared/notes/schema';
import { isMission, samplesIn } from '#shared/replay/model';
import { fullNameFinder } from '#shared/replay/names';
import { plural } from '#shared/units';
import { withStepLimit } from '#shared/work';
import { causeOf } from '../files/failure';
import { listInputs, type Input } from '../files/inputs';
import { loadReplay } from '../files/load-replay';
import { readNotesFile, unreadNotes } from '../files/notes-files';
import { openDebriefing } from './debriefing';
import { print, printJson, printWarnings, withProgress, type CommonOptions } from './output';
import { printTable } from './print-table';

const STEPS_A_SAMPLE = 200;

const sizeOf = async ({ path, zipped }: Input): Promise<number> =>
  zipped?.entry.uncompressedSize ??
  stat(path).then(
    ({ size }) => size,
    () => 0,
  );

/** Sorts files into matches. Only a sketch of each is kept, so that a whole season fits in memory. */
async function matchesIn(inputs: Input[], { encoding }: CommonOptions, leftOut: LeftOut[]): Promise<Input[][]> {
  const sizes = new Map(await Promise.all(inputs.map(async (input) => [input, await sizeOf(input)] as const)));
  const [finder, sets, owners] = [new MatchFinder(), new Sets<Input>(), new Map<Sketch, Input>()];
  await withProgress('Sorting', async (onProgress) => {
    for (const [i, input] of inputs.toSorted((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0)).entries()) {
      onProgress(i / inputs.length);
      try {
        const replay = await loadReplay(input, { encoding });
        if (!samplesIn(replay) || isMission(replay)) throw new Error('it holds no flight');
        const { sketch, links } = withStepLimit('sorting it', STEPS_A_SAMPLE * samplesIn(replay), () =>
          finder.add(replay),
        );
        owners.set(sketch, input);
        for (const { first } of links) sets.join(owners.get(first) ?? input, input);
      } catch (error) {
        leftOut.push({ file: input.path, reason: causeOf(error) });
      }
    }
  });
  const sorted = new Set(owners.values());
  return sets.of(inputs.filter((input) => sorted.has(input)));
}

/** Reads each notes file once, however many matches lie beside it. */
function notesReader(): (input: Input) => Promise<NotesFile> {
  const read = new Map<string, Promise<NotesFile>>();
  return (input) => {
    const notes = read.get(input.path) ?? readNotesFile(input);
    read.set(input.path, notes);
    return notes;
  };
}

/** Totals each pilot's record over every match in a folder and those below it. */
export async function season(folder: string, options: CommonOptions): Promise<void> {
  const { replays, notes, leftOut } = await listInputs([folder], { recursive: true, encoding: options.encoding });
  const groups = await matchesIn(replays, options, leftOut);
  if (!groups.length)
    throw new Error(
      `${folder}: it holds no replay with a flight in it${leftOut.length ? `; ${leftOut[0].file}: ${leftOut[0].reason}` : ''}`,
    );
  const problems = new Set<string>();
  const readNotes = notesReader();
  for (const input of notes)
    await readNotes(input).catch((error: unknown) => problems.add(unreadNotes(input.path, error)));

  const matches: { field: string | null; files: string[] }[] = [];
  const scores: (PilotScore & { match: number })[] = [];
  for (const group of groups) {
    const inputs = { replays: group, notes: notes.filter(({ zipped }) => zipped), leftOut: [] };
    const opened = await openDebriefing([group[0].path], options, { inputs, readNotes }).catch((error: unknown) => {
      leftOut.push(
        ...group.map(({ path }) => ({
          file: path,
          reason: causeOf(error instanceof Error ? (error.cause ?? error) : error),
        })),
      );
    });
    if (!opened) continue;
    const { replay, debrief, others } = opened;
    // A clip of two flights' common start puts both in one group, and the merge parts them again.
    const rest = group.filter(({ path }) => others.some(({ file }) => file === path));
    if (rest.length) groups.push(rest);
    leftOut.push(...opened.match.leftOut.filter(({ file }) => !rest.some(({ path }) => path === file)));
    const files = opened.inputs.map(({ path }) => path);
    const match = matches.push({ field: replay.field?.name ?? null, files });
    // Unnamed computer pilots have no record to keep.
    const named = new Set([...replay.aircraft, ...replay.ground].map(({ name }) => name));
    for (const score of scoresOf(replay, debrief).pilots) if (named.has(score.name)) scores.push({ ...score, match });
    for (const warning of replay.warnings) problems.add(files.length > 1 ? warning : `${files[0]}: ${warning}`);
    for (const problem of opened.notes.problems) problems.add(problem);
  }
  const warnings = [...leftOut.map(({ file, reason }) => `${file} is left out: ${reason}`), ...problems];
  const fullName = fullNameFinder(scores.map(({ name }) => name));
  const pilots = [...groupBy(scores, ({ name }) => fullName(name))].map(([name, own]) => ({
    name,
    matches: new Set(own.map(({ match }) => match)).size,
    ...totalOf(own),
  }));
  pilots.sort((a, b) => b.kills - a.kills || a.losses - b.losses);
  if (options.json) return printJson({ matches, pilots, leftOut, warnings });
  print(
    `${matches.length} ${matches.length === 1 ? 'match' : 'matches'}, from ${plural(matches.flatMap(({ files }) => files).length, 'file')}`,
  );
  printTable('Pilots', {
    headings: ['Pilot', 'Matches>', ...TALLY_HEADINGS],
    rows: pilots.map((pilot) => [pilot.name, pilot.matches, ...tallyCells(pilot)]),
  });
  printWarnings(warnings);
}
