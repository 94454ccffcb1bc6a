import { byTime } from '../model/collections';
import type { ReplayEvent } from '../model/replay/model';
import { readKillText } from '../model/replay/server-messages';
import { timeOn } from './clock';
import { deliveryWindow, isCarriedOver, groupDuplicates } from './duplicates';
import type { Roster, SyncedRecording } from './synced-recording';

/** One file's events, in the match's time and ids. */
export function eventsSeenBy(source: number, recordings: SyncedRecording[], { memberOf }: Roster): ReplayEvent[] {
  const { replay, clock, correction } = recordings[source];
  return replay.events.map((event) => ({
    ...event,
    time: timeOn(clock, event.time) + correction,
    ...('object' in event && { object: memberOf(source, event.object)?.id ?? null, tag: 0 }),
  }));
}

/** Each event once, when it first reached anyone. The camera follows one file's recorder, and a message to one pilot says to whom. */
export function mergedEvents(recordings: SyncedRecording[], roster: Roster, camera: number): ReplayEvent[] {
  const seen = recordings.flatMap((recording, source) =>
    eventsSeenBy(source, recordings, roster).flatMap((event, i) => {
      if (event.kind === 'text' && readKillText(event.text))
        event.text = `To ${recording.recorder ?? 'the server'}: ${event.text}`;
      const isOwnAffair =
        event.kind === 'camera'
          ? source !== camera
          : event.kind !== 'text' && isCarriedOver(recordings, recording, recording.replay.events[i].time);
      return isOwnAffair ? [] : [{ time: event.time - recording.correction, source, event }];
    }),
  );
  return groupDuplicates(seen, deliveryWindow(recordings), ({ event }) => JSON.stringify({ ...event, time: 0 }))
    .map(([{ event }]) => event)
    .sort(byTime);
}
