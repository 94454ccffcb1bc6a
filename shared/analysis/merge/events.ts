import { byTime } from '../../collections';
import type { ReplayEvent } from '../../replay/model';
import { readKillText } from '../../replay/server-messages';
import { timeOn } from './clock';
import { deliveryWindow, isCarriedOver, sameThings } from './same-things';
import type { Roster, Witness } from './witness';

/** One file's events, in the match's time and ids. */
export function eventsSeenBy(source: number, witnesses: Witness[], { memberOf }: Roster): ReplayEvent[] {
  const { replay, clock, correction } = witnesses[source];
  return replay.events.map((event) => ({
    ...event,
    time: timeOn(clock, event.time) + correction,
    ...('object' in event && { object: memberOf(source, event.object)?.id ?? null, tag: 0 }),
  }));
}

/** Each event once, when it first reached anyone. The camera follows one file's recorder, and a message to one pilot says to whom. */
export function mergedEvents(witnesses: Witness[], roster: Roster, camera: number): ReplayEvent[] {
  const seen = witnesses.flatMap((witness, source) =>
    eventsSeenBy(source, witnesses, roster).flatMap((event, i) => {
      if (event.kind === 'text' && readKillText(event.text))
        event.text = `To ${witness.recorder ?? 'the server'}: ${event.text}`;
      const isOwnAffair =
        event.kind === 'camera'
          ? source !== camera
          : event.kind !== 'text' && isCarriedOver(witnesses, witness, witness.replay.events[i].time);
      return isOwnAffair ? [] : [{ time: event.time - witness.correction, source, event }];
    }),
  );
  return sameThings(seen, deliveryWindow(witnesses), ({ event }) => JSON.stringify({ ...event, time: 0 }))
    .map(([{ event }]) => event)
    .sort(byTime);
}
