import { totalOf, type Tally } from '../analysis/scores';
import { fullNameFinder } from '../model/replay/names';
import { defaultKey, identifier, type PilotNames } from '../model/replay/pilot-names';
import { flyAtOnce, keptApart, seatedName } from '../model/replay/pilots';
import { splitTag } from '../model/replay/tags';
import type { MatchRecord, PilotRecord } from './record';

/** What one person, or the whole squadron, flew in one match. */
export interface Appearance extends Tally {
  /** Its place among the matches. */
  match: number;
  records: PilotRecord[];
}

export interface Person extends Tally {
  /** Unique. Empty for the unnamed player, until the user names them. */
  name: string;
  /** Each spelling in the files. */
  aliases: string[];
  history: Appearance[];
}

/** All that was flown under one spelling, in one seat. */
interface Bearer {
  name: string;
  seat: number;
  byMatch: Map<number, Flown[]>;
}

interface Flown {
  match: number;
  record: PilotRecord;
}

export const historyOf = (flown: Flown[]): Appearance[] =>
  [...Map.groupBy(flown, ({ match }) => match)]
    .sort((a, b) => a[0] - b[0])
    .map(([match, own]) => {
      const records = own.map(({ record }) => record);
      return { match, records, ...totalOf(records) };
    });

export const allFlown = (matches: MatchRecord[]): Flown[] =>
  matches.flatMap(({ pilots }, match) => pilots.map((record) => ({ match, record })));

function clash(a: Bearer, b: Bearer): boolean {
  const spansIn = ({ byMatch }: Bearer, match: number): PilotRecord['spans'] =>
    byMatch.get(match)?.flatMap(({ record }) => record.spans) ?? [];
  return (
    a.name === b.name ||
    [...a.byMatch.keys()].some((match) => b.byMatch.has(match) && flyAtOnce(spansIn(a, match), spansIn(b, match)))
  );
}

/** Everyone in the matches, by the rule of `pilotsOf`: two who have ever flown at once are two people. The most kills come first. */
export function peopleIn(matches: MatchRecord[], names: PilotNames): Person[] {
  const flown = allFlown(matches);
  const fullName = fullNameFinder(flown.map(({ record }) => record.name));
  const identify = identifier(names);
  const bearers = [...Map.groupBy(flown, ({ record }) => `${record.seat} ${fullName(record.name)}`).values()]
    .map((own): Bearer => ({
      name: fullName(own[0].record.name),
      seat: own[0].record.seat,
      byMatch: Map.groupBy(own, ({ match }) => match),
    }))
    .sort((a, b) => a.seat - b.seat);
  const taken = new Map<string, number>();
  const people = [...Map.groupBy(bearers, ({ name }) => identify(name).key).values()].flatMap((alike) =>
    keptApart(alike, clash).map((own, _, sets): Person => {
      const aliases = [...new Set(own.map(({ name }) => name))];
      const given = aliases.map((alias) => identify(alias).name).find((name) => name !== undefined);
      const plain = aliases.length > 1 && sets.length === 1 ? splitTag(aliases[0])[1] : aliases[0];
      const name = given ?? plain;
      const seat = taken.get(name) ?? 0;
      taken.set(name, seat + 1);
      const history = historyOf(own.flatMap(({ byMatch }) => [...byMatch.values()].flat()));
      return { name: seatedName(name, seat), aliases, history, ...totalOf(history) };
    }),
  );
  return people.sort((a, b) => b.kills - a.kills || a.losses - b.losses || b.history.length - a.history.length);
}

/** Replaces some people with others. Anyone else with a name like theirs is written down too, so as to stay as they are. */
function replacing(names: PilotNames, people: Person[], old: Person[], next: PilotNames): PilotNames {
  const moved = new Set(old.flatMap(({ aliases }) => aliases));
  const alike = new Set(next.flatMap(({ name, aliases }) => [name, ...aliases]).map(defaultKey));
  const bystanders = people.filter(
    ({ aliases }) =>
      !aliases.some((alias) => moved.has(alias)) && aliases.some((alias) => alike.has(defaultKey(alias))),
  );
  const written = [...bystanders.map(({ name, aliases }) => ({ name, aliases })), ...next];
  const isWritten = new Set(written.flatMap(({ aliases }) => aliases));
  // A pilot keeps the spellings that are in no folder at present, under a new name too.
  const kept = names.map(({ name, aliases }) => ({
    name: old.some((person) => person.name === name) ? next[0].name : name,
    aliases: aliases.filter((alias) => !isWritten.has(alias)),
  }));
  return [...Map.groupBy([...kept.filter(({ aliases }) => aliases.length), ...written], ({ name }) => name)].map(
    ([name, same]) => ({
      name,
      aliases: [...new Set(same.flatMap(({ aliases }) => aliases))],
    }),
  );
}

/** Makes a person one with another pilot, or gives them a new name. */
export function joining(names: PilotNames, people: Person[], person: Person, name: string): PilotNames {
  const both = [...people.filter((other) => other !== person && other.name === name), person];
  return replacing(names, people, both, [{ name, aliases: both.flatMap(({ aliases }) => aliases) }]);
}

/** Makes one of a person's spellings a pilot of its own. */
export function splitting(names: PilotNames, people: Person[], person: Person, alias: string): PilotNames {
  const rest = person.aliases.filter((other) => other !== alias);
  const remainder = rest.length
    ? [{ name: rest.length === 1 || person.name === alias ? rest[0] : person.name, aliases: rest }]
    : [];
  return replacing(names, people, [person], [...remainder, { name: alias, aliases: [alias] }]);
}
