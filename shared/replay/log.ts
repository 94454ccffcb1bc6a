import { byTime } from '../collections';
import type { Debrief, Loss } from '../analysis/debrief';
import { isLanding, listed } from '../analysis/movements/types';
import { describeGate, describeLoss, describeMovement, describeUncounted } from '../analysis/wording';
import { formatIn, formatNumber, formatWind, UNITS, type UnitSystem } from '../units';
import type { CloudLayer, ObjectId, Replay, ReplayEvent } from './model';
import { nameOf } from './pilots';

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
export interface LogEntry {
  time: number;
  kind: LogKind;
  text: string;
  /** Who it is about, the main one first. */
  objects: ObjectId[];
}

export function describeLayers(layers: CloudLayer[], system: UnitSystem): string {
  const { altitude } = UNITS[system];
  const spans = layers.map(({ base, top }) => `${formatNumber(base * altitude.factor)}–${formatIn(top, altitude)}`);
  return layers.length ? `Overcast ${spans.join(' and ')}` : 'No overcast';
}

function describe(replay: Replay, event: ReplayEvent, system: UnitSystem): string {
  switch (event.kind) {
    case 'text':
      return event.text;
    case 'visibility':
      return `Visibility ${formatIn(event.metres, UNITS[system].distance)}`;
    case 'wind':
      return `Wind ${formatWind(event.velocity, system)}`;
    case 'clouds':
      return describeLayers(event.layers, system);
    case 'light':
      return event.night ? 'Night falls' : 'Day breaks';
    case 'camera':
      return `Recorder in ${nameOf(replay, event.object)}`;
    case 'command':
      return `${nameOf(replay, event.object)}: ${event.text}`;
    case 'loadout':
      return `${nameOf(replay, event.object)} loads ${event.weapons.map(({ weapon, count }) => `${count} ${weapon}`).join(', ') || 'nothing'}`;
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

const lossEntry = (replay: Replay, loss: Loss): LogEntry => ({
  time: loss.time,
  kind: 'kill',
  text: describeLoss(replay, loss),
  objects: loss.by ? [loss.victim, loss.by] : [loss.victim],
});

/** Events, losses, take-offs, landings and gates, in time order. */
export function logOf(replay: Replay, debrief: Debrief | null, system: UnitSystem): LogEntry[] {
  const events = replay.events.map((event): LogEntry => ({
    time: event.time,
    kind: event.kind !== 'text' ? event.kind : /^\(.*\)/.test(event.text) ? 'chat' : 'message',
    text: describe(replay, event, system),
    objects: 'object' in event && event.object ? [event.object] : [],
  }));
  const losses = (debrief?.losses ?? creditedLosses(replay)).map((loss) => lossEntry(replay, loss));
  const settled = (debrief?.uncounted ?? [])
    .filter(({ ruling }) => ruling)
    .map((loss): LogEntry => ({ ...lossEntry(replay, loss), kind: 'ruling', text: describeUncounted(replay, loss) }));
  const movements = listed(debrief?.movements ?? []).map((movement): LogEntry => ({
    time: movement.time,
    kind: isLanding(movement) ? 'landing' : movement.kind === 'go-around' ? movement.kind : 'take-off',
    text: describeMovement(replay, movement),
    objects: [movement.aircraft],
  }));
  const gates = (debrief?.gates ?? []).map((pass): LogEntry => ({
    time: pass.time,
    kind: 'gate',
    text: describeGate(replay, pass),
    objects: [pass.aircraft, pass.gate],
  }));
  return events.concat(losses, settled, movements, gates).sort(byTime);
}

/** Whether the text holds the whole name: "Viper 1" is not in "Viper 12". */
export function mentions(text: string, name: string): boolean {
  const isPartOfWord = (character = ''): boolean => /[A-Za-z0-9]/.test(character);
  for (let at = text.indexOf(name); name && at >= 0; at = text.indexOf(name, at + 1)) {
    if (!isPartOfWord(text[at - 1]) && !isPartOfWord(text[at + name.length])) return true;
  }
  return false;
}
