import { smoothStep } from '#shared/geometry/scalar';
import { add, distance, subtract, type Vec3 } from '#shared/geometry/vec3';
import { placed } from '#shared/geometry/transform';
import { blendPoses, type CameraPose } from './cameras';

const TRANSITION_MS = 600;
/** A new pose that looks at something this near the old one's is taken to be of the same subject. */
const SAME_SUBJECT = 100;

/** Glides, rather than jumps, from one camera or subject to the next. */
export class CameraTransition {
  private shown: { pose: CameraPose; cut: string } | null = null;
  private leaving: { pose: CameraPose; since: number; follows: Vec3 | null } | null = null;

  get isMoving(): boolean {
    return this.leaving !== null;
  }

  /** What to show at `now`, in milliseconds. A transition starts whenever `cut` changes. */
  toward(goal: CameraPose, cut: string, now: number, floorAt: (point: Vec3) => number): CameraPose {
    if (this.shown && this.shown.cut !== cut) {
      const { pose } = this.shown;
      this.leaving = { pose, since: now, follows: distance(pose.focus, goal.focus) < SAME_SUBJECT ? goal.focus : null };
    }
    if (this.leaving && now - this.leaving.since >= TRANSITION_MS) this.leaving = null;
    let pose = goal;
    if (this.leaving) {
      // The old pose travels with its subject, which would otherwise fly out of the picture during the transition.
      const { pose: old, since, follows } = this.leaving;
      const travel = subtract(goal.focus, follows ?? goal.focus);
      const from = { ...old, eye: placed(add(old.eye.position, travel), old.eye), focus: add(old.focus, travel) };
      pose = blendPoses(from, goal, smoothStep(0, TRANSITION_MS, now - since), floorAt);
    }
    this.shown = { pose, cut };
    return pose;
  }
}
