export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface LabelRequest {
  /** The point that is labelled, and the room to leave around it. */
  x: number;
  y: number;
  clearance: number;
  /** How far what is labelled reaches from that point. No label covers it. */
  radius: number;
  width: number;
  height: number;
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Whether a box lies inside `room`, and covers none of those that are `taken`. */
export const fits = (box: Box, room: Box, taken: Box[]): boolean =>
  box.x >= room.x &&
  box.y >= room.y &&
  box.x + box.width <= room.x + room.width &&
  box.y + box.height <= room.y + room.height &&
  !taken.some((other) => overlap(box, other));

/** An aircraft is mostly seen wider than tall. */
const SQUAT = 0.7;

/** Rows above (negative) and below the point, the nearest first. */
const ROWS = [-1, 0, -2, 1, -3, 2, -4, 3, -5, 4];

/** Gives each label, in order of importance, the nearest free place inside `room`; null where there is none. */
export function layOutLabels(requests: LabelRequest[], room: Box): (Box | null)[] {
  const taken = requests.map(({ x, y, radius }): Box => ({
    x: x - radius,
    y: y - radius * SQUAT,
    width: 2 * radius,
    height: 2 * radius * SQUAT,
  }));
  return requests.map(({ x, y, clearance, width, height }) => {
    for (const row of ROWS) {
      for (const left of [x + clearance, x - clearance - width]) {
        const box = {
          x: Math.round(left),
          y: Math.round(y + row * (height + 2) + (row < 0 ? -0.5 : 0.5) * clearance),
          width,
          height,
        };
        if (!fits(box, room, taken)) continue;
        taken.push(box);
        return box;
      }
    }
    return null;
  });
}
