export type Column = Uint8Array | Uint16Array | Int16Array | Int32Array | Float32Array | Float64Array;

/** A copy with twice the room. Columns grow with what is read, never to a count that a file merely claims. */
export function doubled<T extends Column>(column: T): T {
  const larger = new (column.constructor as new (length: number) => T)(column.length * 2);
  larger.set(column);
  return larger;
}

/** The least and the greatest value; infinities the wrong way round for none. */
export function extentOf(column: Column): [least: number, greatest: number] {
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < column.length; i++) {
    if (column[i] < least) least = column[i];
    if (column[i] > greatest) greatest = column[i];
  }
  return [least, greatest];
}
