import type { ObjectId, Replay } from './model';
import type { Keyframes } from './weather';

/** What the recording player controlled, over time. */
export function recorderHistory({ recorder, events }: Replay): Keyframes<ObjectId | null> {
  const changes = events.flatMap((event) => (event.kind === 'camera' && event.object ? [event] : []));
  return {
    times: [-Infinity, ...changes.map(({ time }) => time)],
    values: [recorder, ...changes.map(({ object }) => object)],
  };
}
