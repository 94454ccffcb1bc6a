import type { ReplayObject, Weather } from '#shared/model/replay/model';
import type { CameraPose } from './camera/cameras';
import type { SceneContent } from './content';
import type { Actor } from './layers/actors';
import type { View } from './view';

/** A frame's content, and what the painter has worked out from it. */
export interface Frame extends SceneContent {
  /** Where the camera is now, which in a transition is not yet where it is going. */
  pose: CameraPose;
  view: View;
  weather: Weather;
  /** The sorties that may have anything to draw, and the objects that are there. */
  sorties: ReplayObject[];
  actors: Actor[];
}
