import type { Debrief, Loss } from '../analysis/debrief';
import { isLanding, listed } from '../analysis/movements/types';
import { byTime } from '../model/collections';
import type { ObjectId, Replay, ReplayEvent } from '../model/replay/model';
import { flewAs, type Pilot } from '../model/replay/pilots';
import { isJoinOrLeave, isServerMessage } from '../model/replay/server-messages';
import { commaList, type Locale } from './locale';
import { describeLoss, describeUncounted } from './losses';
import { describeGate, describeMovement } from './movements';
import { nameOf } from './names';
import { formatIn, UNITS } from './units';
import { idleWeatherEvents } from '../model/replay/weather';
import { describeLayers, describeWind } from './weather';

export type LogKind =
  | 'kill'
  | 'ruling'
  | 'take-off'
  | 'landing'
  | 'go-around'
  | 'gate'
  | 'note'
  | 'chat'
  | 'message'
  | Exclude<ReplayEvent['kind'], 'text'>;

/** One thing that happened, in words. */
export interface LogLine {
  time: number;
  kind: LogKind;
  text: string;
  /** Who it is about, the main one first. */
  objects: ObjectId[];
  /** It sets the weather to what it already is. */
  changesNothing?: boolean;
}

function describe(replay: Replay, event: ReplayEvent, locale: Locale): string {
  const { t, units } = locale;
  switch (event.kind) {
    case 'text':
      return event.text;
    case 'visibility':
      return t('weather.visibility', { distance: formatIn(event.metres, UNITS[units].distance) });
    case 'wind':
      return t('weather.wind', { wind: describeWind(event.velocity, locale) });
    case 'clouds':
      return describeLayers(event.layers, locale);
    case 'light':
      return t(event.night ? 'event.nightFalls' : 'event.dayBreaks');
    case 'camera':
      return t('event.camera', { name: nameOf(replay, event.object, locale) });
    case 'command':
      return `${nameOf(replay, event.object, locale)}: ${event.text}`;
    case 'loadout': {
      const weapons = commaList(
        event.weapons.map(({ weapon, count }) => t('event.weaponCount', { weapon, count })),
        locale,
      );
      return t(weapons ? 'event.loadout' : 'event.noLoadout', { name: nameOf(replay, event.object, locale), weapons });
    }
  }
}

/** Until the analysis is ready, the file's own credits stand for the losses. */
const creditedLosses = ({ kills }: Replay): Loss[] =>
  kills.flatMap(({ time, killer, victim, weapon }) =>
    victim
      ? [
          {
            time,
            victim,
            kind: victim[0] === 'G' ? 'destroyed' : 'shot-down',
            by: killer,
            weapon,
            teamKill: false,
            shot: null,
            confirmedByVictim: true,
          } as const,
        ]
      : [],
  );

const lossLine = (replay: Replay, loss: Loss, locale: Locale): LogLine => ({
  time: loss.time,
  kind: 'kill',
  text: describeLoss(replay, loss, locale),
  objects: loss.by ? [loss.victim, loss.by] : [loss.victim],
});

/** Events, losses, take-offs, landings and gates, in time order. */
export function logOf(replay: Replay, debrief: Debrief | null, locale: Locale): LogLine[] {
  const idle = idleWeatherEvents(replay);
  const events = replay.events.map((event): LogLine => ({
    time: event.time,
    kind: event.kind !== 'text' ? event.kind : /^\(.*\)/.test(event.text) ? 'chat' : 'message',
    text: describe(replay, event, locale),
    objects: 'object' in event && event.object ? [event.object] : [],
    ...(idle.has(event) && { changesNothing: true }),
  }));
  const losses = (debrief?.losses ?? creditedLosses(replay)).map((loss) => lossLine(replay, loss, locale));
  const settled = (debrief?.uncounted ?? [])
    .filter(({ ruling }) => ruling)
    .map((loss): LogLine => ({
      ...lossLine(replay, loss, locale),
      kind: 'ruling',
      text: describeUncounted(replay, loss, locale),
    }));
  const movements = listed(debrief?.movements ?? []).map((movement): LogLine => ({
    time: movement.time,
    kind: isLanding(movement) ? 'landing' : movement.kind === 'go-around' ? movement.kind : 'take-off',
    text: describeMovement(replay, movement, locale),
    objects: [movement.aircraft],
  }));
  const gates = (debrief?.gates ?? []).map((pass): LogLine => ({
    time: pass.time,
    kind: 'gate',
    text: describeGate(replay, pass, locale),
    objects: [pass.aircraft, pass.gate],
  }));
  return events.concat(losses, settled, movements, gates).sort(byTime);
}

const ROUTINE_KINDS: LogKind[] = ['camera', 'command', 'loadout'];
/** The game may send one message several times, within this many seconds. */
const REPEAT_SECONDS = 5;

/** Leaves out what the game says by itself all match long, and its repeats. Kills and chat always stay. */
export function withoutRoutine(log: LogLine[]): LogLine[] {
  const lastSaid = new Map<string, number>();
  return log.filter(({ time, kind, text, changesNothing }) => {
    if (kind !== 'message') return !changesNothing && !ROUTINE_KINDS.includes(kind);
    const isRepeat = time - (lastSaid.get(text) ?? -Infinity) < REPEAT_SECONDS;
    lastSaid.set(text, time);
    return !isRepeat && !isServerMessage(text) && !isJoinOrLeave(text);
  });
}

/** Whether a line is about a pilot, or names them. */
export const concerns = ({ objects, text }: LogLine, pilot: Pilot): boolean =>
  objects.length ? flewAs(pilot, ...objects) : mentions(text, pilot.name);

/** Whether the text holds the whole name: "Viper 1" is not in "Viper 12". */
export function mentions(text: string, name: string): boolean {
  const isPartOfWord = (character = ''): boolean => /[A-Za-z0-9]/.test(character);
  for (let at = text.indexOf(name); name && at >= 0; at = text.indexOf(name, at + 1)) {
    if (!isPartOfWord(text[at - 1]) && !isPartOfWord(text[at + name.length])) return true;
  }
  return false;
}
