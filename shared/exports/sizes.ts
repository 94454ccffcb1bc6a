import type { Debrief } from '../analysis/debrief';
import type { Match } from '../merge/match';
import { isIn } from '../model/collections';
import { samplesIn, type Replay } from '../model/replay/model';
import { lastAtOrBefore } from '../model/replay/track';
import type { CsvTable } from './subject';

type ExportSizes = Record<'text' | 'page' | 'pack' | 'txt.acmi' | 'zip.acmi' | 'yfs', number> & {
  tables: Record<CsvTable, number>;
};

/** Roughly how many bytes each export of a range will have. The rates are those of the game's own recordings. */
export function exportSizes(
  replay: Replay,
  match: Match,
  debrief: Debrief | null,
  from: number,
  to: number,
  hasMap: boolean,
): ExportSizes {
  const samplesOf = (kind: 'aircraft' | 'ground'): number =>
    replay[kind].reduce((sum, { track: { time } }) => sum + lastAtOrBefore(time, to) - lastAtOrBefore(time, from), 0);
  const samples = samplesOf('aircraft');
  const [shots, losses, events] = [debrief?.shots ?? [], debrief?.losses ?? [], replay.events].map(
    (list) => list.filter(isIn({ from, to })).length,
  );
  const text = 8e3 + Math.min(samples * 3, 150e3) + 230 * shots + 700 * losses;
  const acmi = 40 * samples + 100 * samplesOf('ground') + 15e3 * shots;
  const tables: Record<CsvTable, number> = {
    events: 100 * (events + losses + 2),
    telemetry: 42 * samples,
    shots: 200 * (shots + 1),
    kills: 130 * (losses + 1),
    scores: 400 + 40 * replay.aircraft.length,
  };
  return {
    text,
    page: Math.min(9.5e6, text + 0.8e6 + (hasMap ? 1e6 : 0) + 4 * samples + 500 * shots),
    pack: 26 * samplesIn(replay) * match.sources.length,
    'txt.acmi': acmi,
    'zip.acmi': acmi / 2.6,
    yfs: 100 * (samples + samplesOf('ground')) + 300 * replay.ground.length,
    tables,
  };
}
