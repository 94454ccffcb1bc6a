import type { ReplayObject } from '../../replay/model';
import { groundRoster } from './ground-roster';
import { sortieRoster } from './sortie-roster';
import type { Member, Roster, Witness } from './witness';

export function rosterOf(witnesses: Witness[], fullName: (name: string) => string): Roster {
  const [aircraft, ground] = [sortieRoster(witnesses, fullName), groundRoster(witnesses)];
  const members = witnesses.map(() => new Map<ReplayObject['id'] | null, Member>());
  for (const member of [...aircraft, ...ground])
    for (const { source, object } of member.copies) members[source].set(object.id, member);
  return { aircraft, ground, memberOf: (source, id) => members[source].get(id) };
}
