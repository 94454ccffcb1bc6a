export type SortKey = number | string | null | undefined;

/** A row that lacks the key comes last either way. */
export function sortedBy<Row>(rows: Row[], keyOf: (row: Row) => SortKey, descending: boolean): Row[] {
  const keyed = rows.map((row) => ({ row, key: keyOf(row) ?? null }));
  keyed.sort((a, b) => {
    if (a.key === null || b.key === null) return Number(a.key === null) - Number(b.key === null);
    return (a.key < b.key ? -1 : Number(a.key > b.key)) * (descending ? -1 : 1);
  });
  return keyed.map(({ row }) => row);
}
