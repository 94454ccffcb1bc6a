import { groupBy, leastBy } from '../collections';
import { WEAPONS, type ObjectId, type Replay, type Weapon } from '../replay/model';
import { lifetime } from '../replay/pose';
import { recorderHistory } from '../replay/recorder';
import { stepValue } from '../replay/weather';
import { namesAgree } from './merge/sightings';

/** What a server told the recorder: "You killed …" or "You are killed by …". */
export interface KillMessage {
  time: number;
  /** Null if it is no player, and the type alone does not tell. */
  killer: ObjectId | null;
  victim: ObjectId | null;
  weapon: Weapon | null;
  text: string;
}

const MESSAGE = /^You (are killed by|killed) (.*) \[([^\]]*(?:\].*)?)\] with (\w+)\.\s*$/;
/** A message is never about a sortie that began less than this before it: that is the respawn. */
const LEAST_AGE = 1;

export const isKillMessage = (text: string): boolean => MESSAGE.test(text);

export function killMessages(replay: Replay): KillMessage[] {
  const texts = replay.events.flatMap((event) => (event.kind === 'text' && isKillMessage(event.text) ? [event] : []));
  const recorder = recorderHistory(replay);
  const byType = groupBy(texts.length ? [...replay.aircraft, ...replay.ground] : [], ({ type }) => type);
  return texts.map(({ time, text }) => {
    const [, verb, name, type, weapon] = MESSAGE.exec(text) ?? [];
    const own = stepValue(recorder, time);
    const startOf = (object: Replay['aircraft'][0]): number =>
      object.kind === 'ground' ? -Infinity : (lifetime(object)?.[0] ?? Infinity);
    const candidates = (byType.get(type) ?? []).filter(
      (object) => object.id !== own && (!name || namesAgree(object.name, name)) && startOf(object) < time - LEAST_AGE,
    );
    const other =
      (name || candidates.length === 1 ? leastBy(candidates, (object) => -startOf(object))?.id : null) ?? null;
    const [killer, victim] = verb === 'killed' ? [own, other] : [other, own];
    return { time, killer, victim, weapon: WEAPONS.find((known) => known === weapon) ?? null, text };
  });
}
