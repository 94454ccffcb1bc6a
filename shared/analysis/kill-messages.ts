import { leastBy } from '../model/collections';
import { WEAPONS, type ObjectId, type Replay, type ReplayObject, type Weapon } from '../model/replay/model';
import { namesAgree, SHORT_BYTES, typeKey } from '../model/replay/names';
import { recorderHistory } from '../model/replay/recorder';
import { readKillText } from '../model/replay/server-messages';
import { stepValue } from '../model/replay/weather';
import { countSteps } from '../model/step-limit';
import { healthLossesOf } from './health-losses';

/** What a server messages the recorder: "You killed …" or "You are killed by …". */
export interface KillMessage {
  time: number;
  /** Null if the message names nobody. */
  killer: ObjectId | null;
  victim: ObjectId | null;
  weapon: Weapon | null;
  text: string;
}

/** A message is never about a sortie that began less than this before it: that is the respawn. */
const LEAST_AGE = 1;
/** A message comes through the server, so it may be this far from the moment. */
export const MESSAGE_DELAY = 3;

const startOf = ({ kind, track }: ReplayObject): number =>
  kind === 'ground' ? -Infinity : (track.time[0] ?? Infinity);

export function killMessages(replay: Replay): KillMessage[] {
  const messages = replay.events.flatMap((event) => {
    const kill = event.kind === 'text' && readKillText(event.text);
    return kill ? [{ ...kill, time: event.time, text: event.text }] : [];
  });
  const recorder = recorderHistory(replay);
  const byType = Map.groupBy(messages.length ? [...replay.aircraft, ...replay.ground] : [], typeKey);
  return messages.map(({ time, text, byRecorder, name, type, weapon }) => {
    const own = stepValue(recorder, time);
    const ofType = byType.get(typeKey({ type })) ?? [];
    countSteps(10 * ofType.length);
    const candidates = ofType.filter((object) => object.id !== own && startOf(object) < time - LEAST_AGE);
    const diedThen = (object: ReplayObject): boolean =>
      healthLossesOf(object).some(({ fatal, to }) => fatal && Math.abs(to - time) < MESSAGE_DELAY);
    // A victim with no name is known by its death, if it is the only one of its type. A killer with no name cannot be identified.
    const [dead, ...more] = byRecorder && !name ? candidates.filter(diedThen) : [];
    const named = name === null ? [] : candidates.filter((object) => namesAgree(object.name, name, SHORT_BYTES));
    const other = (leastBy(named, (object) => -startOf(object)) ?? (more.length ? undefined : dead))?.id ?? null;
    const [killer, victim] = byRecorder ? [own, other] : [other, own];
    return { time, killer, victim, weapon: WEAPONS.find((known) => known === weapon) ?? null, text };
  });
}
