import stringWidth from 'string-width';
import { roundTo } from '#shared/geometry/scalar';
import type { MapData } from '#shared/world/map';
import { GameLibrary } from '../game/library';
import { loadReplay } from '../files/load-replay';
import { naming } from '../files/failure';
import type { Replay } from '#shared/replay/model';

export interface CommonOptions {
  json?: boolean;
  encoding?: string;
  game?: string[];
}

/** Text from a file must not drive the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

/** Numbers have at most four decimals, and one that has no value is null. */
export const printJson = (value: unknown): void =>
  print(JSON.stringify(value, (_key, part: unknown) => (typeof part === 'number' ? roundTo(part, 4) : part)));

/** A heading that ends in `>` has its column aligned right. An empty table is not printed. */
export function printTable(title: string, headings: string[], rows: (string | number)[][]): void {
  if (!rows.length) return;
  const cells = [
    headings.map((heading) => heading.replace(/>$/, '')),
    ...rows.map((row) => row.map((cell) => printable(String(cell)))),
  ];
  const used = cells.map((row) => row.map((cell) => stringWidth(cell)));
  const widths = headings.map((_, column) => used.reduce((widest, row) => Math.max(widest, row[column]), 0));
  const lines = cells.map((row, i) =>
    row.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - used[i][column]);
      return headings[column].endsWith('>') ? padding + cell : cell + padding;
    }),
  );
  print(`\n${printable(title)}\n${lines.map((line) => `  ${line.join('  ')}`.trimEnd()).join('\n')}`);
}

/** Reads a replay, with progress on standard error if that is a terminal. */
export async function openReplay(file: string, { encoding }: CommonOptions): Promise<Replay> {
  const show = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  };
  try {
    const onProgress = (fraction: number): void => show(`Reading ${printable(file)}: ${Math.round(fraction * 100)}%`);
    return await naming(file, () => loadReplay(file, { encoding, onProgress }));
  } finally {
    show('');
  }
}

/** The replay's map, if the game is to be found. */
export function mapFor(file: string, { field }: Replay, { game = [], encoding }: CommonOptions): MapData | null {
  const library = new GameLibrary({ folders: game, encoding });
  library.lookAround(file);
  return (field && library.map(field).value?.map) ?? null;
}
