import stringWidth from 'string-width';
import { printable } from '#shared/formats/words';
import type { TextTable } from '#shared/text/tables';
import { print } from './output';

/** The library is slow, and most cells need none of it. */
const widthOf = (cell: string): number => (/^[ -~°−]*$/.test(cell) ? cell.length : stringWidth(cell));

/** An empty table is not printed. */
export function printTable(title: string, { columns, rows }: TextTable): void {
  if (!rows.length) return;
  const cells = [
    columns.map(({ heading }) => heading),
    ...rows.map((row) => row.map((cell) => printable(String(cell)))),
  ];
  const used = cells.map((row) => row.map(widthOf));
  const widths = columns.map((_, column) => used.reduce((widest, row) => Math.max(widest, row[column]), 0));
  const lines = cells.map((row, i) =>
    row.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - used[i][column]);
      return columns[column].alignsRight ? padding + cell : cell + padding;
    }),
  );
  print(`\n${printable(title)}\n${lines.map((line) => `  ${line.join('  ')}`.trimEnd()).join('\n')}`);
}
