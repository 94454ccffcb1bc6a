import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { groupByMatch } from '#shared/analysis/merge/grouping';
import { scoresOf, totalOf, type PilotScore } from '#shared/analysis/scores';
import { TALLY_HEADINGS, tallyCells } from '#shared/analysis/tables';
import { groupBy } from '#shared/collections';
import { isReplayName } from '#shared/formats/endings';
import type { Replay } from '#shared/replay/model';
import { thinnedTrack } from '#shared/replay/track-edit';
import { plural } from '#shared/units';
import { workOutInTime } from '../files/deadline';
import { causeOf, naming } from '../files/failure';
import { readReplay } from '../files/read-replay';
import { openDebriefing } from './debriefing';
import { print, printJson, printWarnings, withProgress, type CommonOptions } from './output';
import { printTable } from './print-table';

/** Enough of each track to tell which files are of one match, so that a whole season fits in memory. */
const SKETCH_STEP = 6;

async function matchesIn(files: string[], { encoding }: CommonOptions, warnings: string[]): Promise<string[][]> {
  const sketches: (Pick<Replay, 'field' | 'aircraft'> & { file: string })[] = [];
  await withProgress('Sorting', async (onProgress) => {
    for (const [i, file] of files.entries()) {
      onProgress(i / files.length);
      const replay = await readReplay(file, { encoding }).catch(
        (error: unknown) => void warnings.push(`${file} is left out: ${causeOf(error)}`),
      );
      const flown = replay?.aircraft.filter(({ samples }) => samples) ?? [];
      if (replay && flown.length)
        sketches.push({
          file,
          field: replay.field,
          aircraft: flown.map((sortie) => ({ ...sortie, track: thinnedTrack(sortie.track, SKETCH_STEP) })),
        });
    }
  });
  return workOutInTime(sketches, () => groupByMatch(sketches)).groups.map((group) =>
    group.map((i) => sketches[i].file),
  );
}

/** Totals each pilot's record over every match in a folder and those below it. */
export async function season(folder: string, options: CommonOptions): Promise<void> {
  const names = await naming(folder, () => readdir(folder, { recursive: true }));
  const warnings: string[] = [];
  const groups = await matchesIn(
    names
      .filter(isReplayName)
      .sort()
      .map((name) => join(folder, name)),
    options,
    warnings,
  );
  if (!groups.length) throw new Error(`${folder}: it holds no replay with a flight in it`);
  const matches: { field: string | null; files: string[] }[] = [];
  const scores: (PilotScore & { match: number })[] = [];
  for (const files of groups) {
    const { replay, debrief } = await openDebriefing(files, options);
    const match = matches.push({ field: replay.field?.name ?? null, files });
    // Unnamed computer pilots have no record to keep.
    const named = new Set(replay.aircraft.map(({ name }) => name));
    for (const score of scoresOf(replay, debrief).pilots) if (named.has(score.name)) scores.push({ ...score, match });
    warnings.push(...replay.warnings.map((warning) => (files.length > 1 ? warning : `${files[0]}: ${warning}`)));
  }
  const pilots = [...groupBy(scores, ({ name }) => name)].map(([name, own]) => ({
    name,
    matches: new Set(own.map(({ match }) => match)).size,
    ...totalOf(own),
  }));
  pilots.sort((a, b) => b.kills - a.kills || a.losses - b.losses);
  if (options.json) return printJson({ matches, pilots, warnings });
  print(
    `${matches.length} ${matches.length === 1 ? 'match' : 'matches'}, from ${plural(groups.flat().length, 'file')}`,
  );
  printTable('Pilots', {
    headings: ['Pilot', 'Matches>', ...TALLY_HEADINGS],
    rows: pilots.map((pilot) => [pilot.name, pilot.matches, ...tallyCells(pilot)]),
  });
  printWarnings(warnings);
}
