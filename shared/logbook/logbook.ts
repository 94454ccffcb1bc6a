import * as v from 'valibot';
import type { LeftOut } from '../merge/match';
import type { Message } from '../model/message';
import type { MatchRecord } from './record';

/** What some folders hold. */
export interface Logbook {
  /** In the order of their dates. */
  matches: MatchRecord[];
  leftOut: LeftOut[];
  warnings: Message[];
}

const name = v.pipe(v.string(), v.maxLength(1000));

export const PilotNamesSchema = v.array(v.object({ name, aliases: v.array(name) }));

/** `pilots.json`. Keys from a later version are kept. */
export const PilotsFileSchema = v.looseObject({ version: v.number(), pilots: PilotNamesSchema });
