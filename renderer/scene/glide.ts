import { smoothStep } from '#shared/geometry/scalar';
import { add, distance, subtract, type Vec3 } from '#shared/geometry/vec3';
import { placed } from '#shared/geometry/transform';
import { blendShots, type Shot } from './cameras';

const GLIDE_MS = 600;
/** A new shot that looks at something this near the old one's is taken to be of the same subject. */
const SAME_SUBJECT = 100;

/** Glides, rather than jumps, from one camera or subject to the next. */
export class Glide {
  private shown: { shot: Shot; cut: string } | null = null;
  private leaving: { shot: Shot; since: number; follows: Vec3 | null } | null = null;

  get isMoving(): boolean {
    return this.leaving !== null;
  }

  /** What to show at `now`, in milliseconds. A glide starts whenever `cut` changes. */
  toward(goal: Shot, cut: string, now: number, floorAt: (point: Vec3) => number): Shot {
    if (this.shown && this.shown.cut !== cut) {
      const { shot } = this.shown;
      this.leaving = { shot, since: now, follows: distance(shot.focus, goal.focus) < SAME_SUBJECT ? goal.focus : null };
    }
    if (this.leaving && now - this.leaving.since >= GLIDE_MS) this.leaving = null;
    let shot = goal;
    if (this.leaving) {
      // The old shot travels with its subject, which would otherwise fly out of the picture during the glide.
      const { shot: old, since, follows } = this.leaving;
      const travel = subtract(goal.focus, follows ?? goal.focus);
      const from = { ...old, eye: placed(add(old.eye.position, travel), old.eye), focus: add(old.focus, travel) };
      shot = blendShots(from, goal, smoothStep(0, GLIDE_MS, now - since), floorAt);
    }
    this.shown = { shot, cut };
    return shot;
  }
}
