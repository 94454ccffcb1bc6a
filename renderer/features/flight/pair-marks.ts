import type { Debrief } from '#shared/analysis/debrief';
import { mergesIn, stanceOf, type Stance } from '#shared/analysis/pair';
import { byTime } from '#shared/model/collections';
import type { Replay, ReplayObject } from '#shared/model/replay/model';
import { shadeOf } from '#shared/model/replay/teams';
import { LINE_COLOURS } from '../../common/charts/colours';
import type { Span } from '../../stores/visible-range';
import type { PairFigure } from './channels';
import type { Table } from './tables';

export const PAIR_MARKS = { merge: '◇', launch: '▲', flare: '✶', hit: '✕' };

export interface PairMark {
  time: number;
  kind: keyof typeof PAIR_MARKS;
  /** That of whoever did it. */
  colour: string;
}

/** What two aircraft did to each other, in time order. */
export function pairMarks(
  replay: Replay,
  debrief: Debrief | null,
  pair: ReplayObject[],
  table: Table<PairFigure>,
): PairMark[] {
  const marks = mergesIn(table.times, table.columns).map((time): PairMark => ({
    time,
    kind: 'merge',
    colour: LINE_COLOURS[0],
  }));
  for (const [i, own] of pair.entries()) {
    const other = pair[1 - i].id;
    const { colour } = shadeOf(replay, own);
    for (const { shooter, target, victims, time, endTime } of debrief?.shots ?? []) {
      if (shooter === own.id && target === other) marks.push({ time, kind: 'launch', colour });
      if (shooter === own.id && victims.includes(other)) marks.push({ time: endTime, kind: 'hit', colour });
    }
    for (const { shooter, start } of debrief?.flares ?? [])
      if (shooter === own.id) marks.push({ time: start, kind: 'flare', colour });
  }
  return marks.sort(byTime);
}

export function stanceSpans({ times, columns: { ata, aspect } }: Table<PairFigure>): { stance: Stance; span: Span }[] {
  const spans: ReturnType<typeof stanceSpans> = [];
  for (const [i, time] of times.entries()) {
    const stance = stanceOf({ ata: ata[i], aspect: aspect[i] });
    const last = spans.at(-1);
    if (last) last.span[1] = time;
    if (last?.stance !== stance) spans.push({ stance, span: [time, time] });
  }
  return spans;
}
