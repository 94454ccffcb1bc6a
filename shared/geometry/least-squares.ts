/** Finds the unknowns that best satisfy weighted linear equations. Every unknown must be determined by them. */
export class LeastSquares {
  /** The normal equations. Each row ends in its right-hand side. */
  private readonly rows: Float64Array[];

  constructor(private readonly unknowns: number) {
    this.rows = Array.from({ length: unknowns }, () => new Float64Array(unknowns + 1));
  }

  add(terms: [unknown: number, factor: number][], value: number, weight = 1): void {
    // Destructuring the pairs would take most of the time.
    for (const term of terms) {
      const row = this.rows[term[0]];
      const scaled = term[1] * weight * weight;
      for (const other of terms) row[other[0]] += scaled * other[1];
      row[this.unknowns] += scaled * value;
    }
  }

  solve(): number[] {
    const { rows, unknowns } = this;
    rows.forEach((pivot, i) => {
      for (const row of rows) {
        const factor = row === pivot ? 0 : row[i] / pivot[i];
        for (let j = i; factor && j <= unknowns; j++) row[j] -= factor * pivot[j];
      }
    });
    return rows.map((row, i) => row[unknowns] / row[i]);
  }
}
