import { memoize } from '../collections';
import type { Replay } from './model';

const TAG = /^(?:\[[^\]]+\]|\([^)]+\)|<[^>]+>|\{[^}]+\}|【[^】]+】)\s*(?=\S)/;

/** `[BLUE]Hatch` as `[BLUE]` and `Hatch`. The first is empty for a name with no tag. */
export function splitTag(name: string): [tag: string, rest: string] {
  const tag = TAG.exec(name)?.[0] ?? '';
  return [tag, name.slice(tag.length)];
}

/** By IFF, the tag that most of a team's pilots bear, without its brackets. Empty if there is none, or two teams share it. */
export const teamTags = memoize(({ aircraft }: Replay): string[] => {
  const tags = [0, 1, 2, 3].map((iff) => {
    const names = new Set(aircraft.flatMap((sortie) => (sortie.iff === iff && sortie.name) || []));
    const bearers = Map.groupBy(names, (name) => splitTag(name)[0].trim().slice(1, -1));
    return [...bearers].find(([, some]) => some.length * 2 > names.size)?.[0] ?? '';
  });
  return tags.map((tag) => (tags.indexOf(tag) === tags.lastIndexOf(tag) ? tag : ''));
});
