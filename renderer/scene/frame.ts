import type { ObjectId, ReplayObject, Weather } from '#shared/model/replay/model';
import type { CameraPose } from './camera/cameras';
import type { SceneContent } from './content';
import type { Actor } from './layers/actors';
import type { Quality } from './quality';
import type { View } from './view';

/** A frame's content, and what the painter has worked out from it. */
export interface Frame extends SceneContent, Quality {
  /** Where the camera is now, which in a transition is not yet where it is going. */
  pose: CameraPose;
  view: View;
  weather: Weather;
  /** The sorties that may have anything to draw, and the objects that are there. */
  sorties: ReplayObject[];
  actors: Actor[];
}

type Chosen = Pick<SceneContent, 'subject' | 'second' | 'group'>;

/** Whether an object is of the pair or the group that the view is about. A subject alone is of neither. */
export const isInFight = ({ subject, second, group }: Chosen, id: ObjectId | null): boolean =>
  id !== null && (group.includes(id) || (second !== undefined && (id === second.id || id === subject?.id)));

export const isDimmed = (chosen: Chosen, { id, kind }: ReplayObject): boolean =>
  kind === 'aircraft' && chosen.group.length > 0 && !isInFight(chosen, id);
