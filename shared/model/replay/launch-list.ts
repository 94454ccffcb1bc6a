import { doubled, type Column } from '../columns';
import { packId, type Launches, type ObjectId } from './model';

const FIRST_ROOM = 64;

/** Collects launches. Write the next one's values at `count` in `columns`, then `keep` it. */
export class LaunchList {
  count = 0;
  columns: Launches = {
    time: new Float64Array(FIRST_ROOM),
    type: new Uint8Array(FIRST_ROOM),
    position: new Float64Array(FIRST_ROOM * 3),
    attitude: new Float32Array(FIRST_ROOM * 3),
    speed: new Float32Array(FIRST_ROOM),
    range: new Float32Array(FIRST_ROOM),
    power: new Float32Array(FIRST_ROOM),
    shooter: new Int32Array(FIRST_ROOM),
    target: new Int32Array(FIRST_ROOM),
    topSpeed: new Float32Array(FIRST_ROOM),
    turnRate: new Float32Array(FIRST_ROOM),
    seekerAngle: new Float32Array(FIRST_ROOM),
  };

  keep(): void {
    if (++this.count === this.columns.time.length) this.columns = this.changed(doubled);
  }

  /** Adds a launch of another list, at a new time and with new ids. */
  copy(
    from: Launches,
    launch: number,
    changes: { time: number; shooter: ObjectId | null; target: ObjectId | null },
  ): void {
    const { columns, count } = this;
    for (const name of Object.keys(from) as (keyof Launches)[]) {
      const width = from[name].length / from.time.length;
      for (let i = 0; i < width; i++) columns[name][count * width + i] = from[name][launch * width + i];
    }
    columns.time[count] = changes.time;
    columns.shooter[count] = packId(changes.shooter);
    columns.target[count] = packId(changes.target);
    this.keep();
  }

  finish(): Launches {
    const room = this.columns.time.length;
    return this.changed((column) => column.slice(0, (column.length / room) * this.count));
  }

  private changed(change: (column: Column) => Column): Launches {
    const changed = Object.entries(this.columns).map(([name, column]) => [name, change(column as Column)]);
    return Object.fromEntries(changed) as Launches;
  }
}
