import Table from 'cli-table3';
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

export const printJson = (value: unknown): void => print(JSON.stringify(value));

const NO_BORDERS = Object.fromEntries(
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle'
    .split(' ')
    .map((part) => [part, '']),
);

/** A heading that ends in `>` has its column aligned right. An empty table is not printed. */
export function printTable(title: string, headings: string[], rows: (string | number)[][]): void {
  if (!rows.length) return;
  const table = new Table({
    head: headings.map((heading) => heading.replace(/>$/, '')),
    colAligns: headings.map((heading) => (heading.endsWith('>') ? 'right' : 'left')),
    chars: NO_BORDERS,
    style: { head: [], border: [], 'padding-left': 2, 'padding-right': 0 },
  });
  for (const row of rows) table.push(row.map((cell) => printable(String(cell))));
  print(`\n${printable(title)}\n${table.toString().replace(/ +$/gm, '')}`);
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
