/**
 * Replaces each value by that of a line fitted to those within `reach` of it; at the ends, of the nearest full window.
 * There must be more than twice `reach` values. `sums` is working space, one longer.
 */
export function smooth(values: Float64Array, reach: number, sums: Float64Array): void {
  const last = values.length - 1;
  const width = 2 * reach + 1;
  const [firstSlope, lastSlope] = [reach, last - reach].map((centre) => {
    let moment = 0;
    for (let i = -reach; i <= reach; i++) moment += i * values[centre + i];
    return moment / ((reach * (reach + 1) * width) / 3);
  });
  for (let i = 0, sum = 0; i <= last; i++) sums[i + 1] = sum += values[i];
  const share = 1 / width;
  for (let i = reach; i <= last - reach; i++) values[i] = (sums[i + reach + 1] - sums[i - reach]) * share;
  for (let i = 1; i <= reach; i++) {
    values[reach - i] = values[reach] - firstSlope * i;
    values[last - reach + i] = values[last - reach] + lastSlope * i;
  }
}
