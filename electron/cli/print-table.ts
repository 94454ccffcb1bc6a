import stringWidth from 'string-width';
import { printable } from '#shared/formats/words';
import type { TextTable } from '#shared/analysis/tables';
import { print } from './output';

/** The library is slow, and most cells need none of it. */
const widthOf = (cell: string): number => (/^[ -~°−]*$/.test(cell) ? cell.length : stringWidth(cell));

/** An empty table is not printed. */
export function printTable(title: string, { headings, rows }: TextTable): void {
  if (!rows.length) return;
  const cells = [
    headings.map((heading) => heading.replace(/>$/, '')),
    ...rows.map((row) => row.map((cell) => printable(String(cell)))),
  ];
  const used = cells.map((row) => row.map(widthOf));
  const widths = headings.map((_, column) => used.reduce((widest, row) => Math.max(widest, row[column]), 0));
  const lines = cells.map((row, i) =>
    row.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - used[i][column]);
      return headings[column].endsWith('>') ? padding + cell : cell + padding;
    }),
  );
  print(`\n${printable(title)}\n${lines.map((line) => `  ${line.join('  ')}`.trimEnd()).join('\n')}`);
}
