import type { Debrief } from '../../analysis/debrief';
import type { Match } from '../../analysis/merge/match';
import type { Note } from '../../notes/schema';
import type { Replay } from '../../replay/model';
import type { UnitSystem } from '../../units';
import type { MapData } from '../../world/map';

export const CSV_TABLES = ['events', 'telemetry', 'shots', 'kills', 'scores'] as const;

export type CsvTable = (typeof CSV_TABLES)[number];

/** What an export is made from. */
export interface ExportSubject {
  title: string;
  replay: Replay;
  match: Match;
  debrief: Debrief;
  map: MapData | null;
  notes: Note[];
  from: number;
  to: number;
  /** For the report only; the other formats are SI. */
  units: UnitSystem;
  table: CsvTable;
}

/** A file's text, piece by piece. A number in between is the share done so far. */
export type Pieces = Generator<string | number, void, void>;

export const isIn =
  ({ from, to }: Pick<ExportSubject, 'from' | 'to'>) =>
  ({ time }: { time: number }): boolean =>
    time >= from && time <= to;

const POWERS = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7];

/** At most so many decimals, with a point in every locale. Built from whole numbers: `toFixed` is several times slower. */
export function decimal(value: number, decimals: number): string {
  const scaled = Math.round(Math.abs(value) * POWERS[decimals]);
  const whole = Math.floor(scaled / POWERS[decimals]);
  const sign = value < 0 && scaled ? '-' : '';
  let fraction = (scaled - whole * POWERS[decimals]) | 0;
  if (!fraction) return sign + whole;
  for (; fraction % 10 === 0; decimals--) fraction = (fraction / 10) | 0;
  return `${sign}${whole}.${String(fraction).padStart(decimals, '0')}`;
}
