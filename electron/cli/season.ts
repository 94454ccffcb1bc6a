import { stat } from 'node:fs/promises';
import { scoresOf, totalOf, type PilotScore } from '#shared/analysis/scores';
import { MatchFinder } from '#shared/merge/grouping';
import type { LeftOut } from '#shared/merge/match';
import type { Sketch } from '#shared/merge/sketch';
import { groupBy } from '#shared/model/collections';
import { causeOf, MessageError } from '#shared/model/errors';
import { inFile, type Message } from '#shared/model/message';
import { isMission, samplesIn } from '#shared/model/replay/model';
import { fullNameFinder } from '#shared/model/replay/names';
import { withStepLimit } from '#shared/model/step-limit';
import { UnionFind } from '#shared/model/union-find';
import type { NotesFile } from '#shared/notes/schema';
import { tableColumns, tallyCells, tallyColumns } from '#shared/text/tables';
import { listInputs, type Input } from '../files/inputs';
import { loadReplay } from '../files/load-replay';
import { readNotesFile, unreadNotes } from '../files/notes-files';
import { leftOutWarning, openAndAnalyse } from './open-document';
import {
  inEnglish,
  leftOutJson,
  localeFor,
  print,
  printJson,
  printWarnings,
  withProgress,
  type CommonOptions,
} from './output';
import { printTable } from './print-table';

const STEPS_A_SAMPLE = 200;

const sizeOf = async ({ path, zipped }: Input): Promise<number> =>
  zipped?.entry.uncompressedSize ??
  stat(path).then(
    ({ size }) => size,
    () => 0,
  );

/** Sorts files into matches. Only a sketch of each is kept, so that a whole season fits in memory. */
async function matchesIn(inputs: Input[], options: CommonOptions, leftOut: LeftOut[]): Promise<Input[][]> {
  const { encoding } = options;
  const sizes = new Map(await Promise.all(inputs.map(async (input) => [input, await sizeOf(input)] as const)));
  const finder = new MatchFinder();
  const sets = new UnionFind<Input>();
  const owners = new Map<Sketch, Input>();
  await withProgress(localeFor(options).t('cli.sorting'), async (onProgress) => {
    for (const [i, input] of inputs.toSorted((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0)).entries()) {
      onProgress(i / inputs.length);
      try {
        const replay = await loadReplay(input, { encoding });
        if (!samplesIn(replay) || isMission(replay)) throw new MessageError('merge.noFlight');
        const { sketch, links } = withStepLimit('job.sort', STEPS_A_SAMPLE * samplesIn(replay), () =>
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
  if (!groups.length) {
    const [first] = leftOut;
    throw new MessageError(first ? 'cli.noMatchesBecause' : 'cli.noMatches', { folder, ...first });
  }
  const problems: Message[] = [];
  const readNotes = notesReader();
  for (const input of notes)
    await readNotes(input).catch((error: unknown) => problems.push(unreadNotes(input.path, error)));

  const matches: { field: string | null; files: string[] }[] = [];
  const scores: (PilotScore & { match: number })[] = [];
  for (const group of groups) {
    const inputs = { replays: group, notes: notes.filter(({ zipped }) => zipped), leftOut: [] };
    const document = await openAndAnalyse([group[0].path], options, { inputs, readNotesFile: readNotes }).catch(
      (error: unknown) => {
        leftOut.push(
          ...group.map(({ path }) => ({
            file: path,
            reason: causeOf(error instanceof Error ? (error.cause ?? error) : error),
          })),
        );
      },
    );
    if (!document) continue;
    const { replay } = document.snapshot;
    // A clip of two flights' common start puts both in one group, and the merge parts them again.
    const rest = group.filter(({ path }) => document.otherMatches.includes(path));
    if (rest.length) groups.push(rest);
    leftOut.push(...document.snapshot.match.leftOut.filter(({ file }) => !rest.some(({ path }) => path === file)));
    const files = document.inputs.map(({ path }) => path);
    const match = matches.push({ field: replay.field?.name ?? null, files });
    // Unnamed computer pilots have no record to keep.
    const named = new Set([...replay.aircraft, ...replay.ground].map(({ name }) => name));
    for (const score of scoresOf(replay, document.debrief()).pilots)
      if (named.has(score.name)) scores.push({ ...score, match });
    for (const warning of replay.warnings) problems.push(files.length > 1 ? warning : inFile(files[0], warning));
    for (const problem of document.notesFiles.problems) problems.push(problem);
  }
  const distinct = new Map(problems.map((problem) => [inEnglish(problem), problem]));
  const warnings = [...leftOut.map(leftOutWarning), ...distinct.values()];
  const fullName = fullNameFinder(scores.map(({ name }) => name));
  const pilots = [...groupBy(scores, ({ name }) => fullName(name))].map(([name, own]) => ({
    name,
    matches: new Set(own.map(({ match }) => match)).size,
    ...totalOf(own),
  }));
  pilots.sort((a, b) => b.kills - a.kills || a.losses - b.losses);
  if (options.json)
    return printJson({ matches, pilots, leftOut: leftOut.map(leftOutJson), warnings: warnings.map(inEnglish) });
  const locale = localeFor(options);
  const { t } = locale;
  print(t('cli.seasonOverview', { matches: matches.length, files: matches.flatMap(({ files }) => files).length }));
  printTable(t('table.pilots'), {
    columns: [...tableColumns(['pilot', 'matches>'], locale), ...tallyColumns(locale)],
    rows: pilots.map((pilot) => [pilot.name, pilot.matches, ...tallyCells(pilot)]),
  });
  printWarnings(warnings, locale);
}
