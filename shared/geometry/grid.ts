/** Items by where they stand on the map, in square cells. */
export class Grid<Item> {
  private readonly cells = new Map<number, Item[]>();

  constructor(private readonly cellSize: number) {}

  add(item: Item, x: number, z: number): void {
    const key = keyOf(Math.floor(x / this.cellSize), Math.floor(z / this.cellSize));
    if (!this.cells.get(key)?.push(item)) this.cells.set(key, [item]);
  }

  /** The cells that may hold something within `reach` of the point: all that do, and perhaps more. */
  around(x: number, z: number, reach: number): Item[][] {
    const { cells, cellSize } = this;
    if (((2 * reach) / cellSize + 1) ** 2 > cells.size) return [...cells.values()];
    const found: Item[][] = [];
    for (let column = Math.floor((x - reach) / cellSize); column * cellSize <= x + reach; column++)
      for (let row = Math.floor((z - reach) / cellSize); row * cellSize <= z + reach; row++) {
        const cell = cells.get(keyOf(column, row));
        if (cell) found.push(cell);
      }
    return found;
  }
}

/** Cells that lie 32,768 apart share a key, which keeps it a small integer. */
const keyOf = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff);
