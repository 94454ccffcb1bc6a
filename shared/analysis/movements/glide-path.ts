import { DEGREE } from '../../geometry/scalar';
import { compose, type Transform } from '../../geometry/transform';
import type { ReplayObject } from '../../model/replay/model';
import { trackPose } from '../../model/replay/pose';
import type { GoAround, Landing, Lane, Movement } from './types';

/** In degrees, where no ILS says otherwise. */
export const USUAL_SLOPES = { runway: 3, deck: 5 };

/** The tolerance, in degrees above and below the glide path and to either side of the centreline. */
export const TOLERANCE = { vertical: 0.7, lateral: 1.25 };
/**
 * The metres that are added to it, since an angle alone comes to nothing at the aim point. Over a runway, a path that
 * ends up to `beyond` further on is as good: the flare carries every landing some way past the aim point.
 */
const SLACK = { runway: { vertical: 0, lateral: 10, beyond: 300 }, deck: { vertical: 1, lateral: 3, beyond: 0 } };

/** Heights of the wheels, and the distance to either side, in metres. */
export interface Corridor {
  low: number;
  ideal: number;
  high: number;
  side: number;
}

/** Where an approach should be, with so far to go to the aim point. */
export function corridorAt({ ship, glideSlope }: Lane, toGo: number): Corridor {
  const { vertical, lateral, beyond } = SLACK[ship ? 'deck' : 'runway'];
  const rise = (run: number, degrees: number): number => Math.max(0, run) * Math.tan(degrees * DEGREE);
  return {
    low: rise(toGo, glideSlope - TOLERANCE.vertical) - vertical,
    ideal: rise(toGo, glideSlope),
    high: rise(toGo + beyond, glideSlope + TOLERANCE.vertical) + vertical,
    side: rise(toGo, TOLERANCE.lateral) + lateral,
  };
}

/** The lane's threshold in the world. `ship` is the one that the lane names. */
export const thresholdAt = ({ threshold }: Lane, ship: ReplayObject | undefined, time: number): Transform =>
  ship ? compose(trackPose(ship.track, time), threshold) : threshold;

/** An approach counts as under way for so many seconds before it ends, and after. */
const UNDER_WAY = { before: 90, after: 10 };

/** Of one aircraft's movements, the landing or go-around that it is making at a time. */
export const approachAt = (movements: Movement[], time: number): Landing | GoAround | undefined =>
  movements.find(
    (movement): movement is Landing | GoAround =>
      'lane' in movement &&
      time > movement.time - UNDER_WAY.before &&
      time < ('end' in movement ? movement.end : movement.time) + UNDER_WAY.after,
  );
