import { adoptObjects, emptyReplay } from '../../model/replay/empty';
import { PREVIEW_SECONDS, type Replay, type ReplayObject } from '../../model/replay/model';
import { packedTrack } from '../../model/replay/track';
import { trackBetween } from '../../model/replay/track-edit';
import { finishReplay, type FirstPlayer } from './finish';

/**
 * The opening seconds of a replay of which only the `first` aircraft have been read. The game writes aircraft in the order
 * in which they appeared, so this is null until one of them begins later than that.
 */
export function previewOf(head: Replay, first: ReplayObject[], firstPlayer: FirstPlayer | null): Replay | null {
  const until = first[0]?.track.time[0] + PREVIEW_SECONDS;
  if (!(first[first.length - 1]?.track.time[0] > until)) return null;
  const { launches, kills, explosions } = emptyReplay();
  const flying = first.slice(
    0,
    first.findIndex(({ track }) => track.time[0] > until),
  );
  const aircraft = flying.map((sortie) => ({
    ...sortie,
    track: packedTrack(trackBetween(sortie.track, -Infinity, until)),
  }));
  const events = head.events.map((event) => ({ ...event }));
  const preview = { ...head, events, aircraft: adoptObjects(aircraft), ground: [], launches, kills, explosions };
  finishReplay(preview, firstPlayer);
  return { ...preview, end: Math.max(preview.end, events.at(-1)?.time ?? 0) };
}
