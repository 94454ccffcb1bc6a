import { indexOfId } from '../model/replay/model';
import { groundRoster } from './ground-roster';
import { sortieRoster } from './sortie-roster';
import type { Member, Roster, SyncedRecording } from './synced-recording';

export function rosterOf(recordings: SyncedRecording[], fullName: (name: string) => string): Roster {
  const aircraft = sortieRoster(recordings, fullName);
  const ground = groundRoster(recordings);
  const members = recordings.map(({ replay }) => ({
    aircraft: Array<Member>(replay.aircraft.length),
    ground: Array<Member>(replay.ground.length),
  }));
  for (const member of [...aircraft, ...ground])
    for (const { source, object } of member.copies) members[source][object.kind][indexOfId(object.id)] = member;
  return {
    aircraft,
    ground,
    memberOf: (source, id) => (id ? members[source][id[0] === 'A' ? 'aircraft' : 'ground'][indexOfId(id)] : undefined),
  };
}
