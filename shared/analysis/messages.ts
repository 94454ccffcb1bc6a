import { WEAPONS, type Replay, type Weapon } from '../replay/model';

/** What a server told the recorder: "You killed …" or "You are killed by …". */
export interface KillMessage {
  time: number;
  recorderDied: boolean;
  /** The other party; empty if that is no player. */
  name: string;
  type: string;
  weapon: Weapon | null;
  text: string;
}

export function killMessages({ events }: Replay): KillMessage[] {
  return events.flatMap((event) => {
    const match =
      event.kind === 'text' &&
      /^You (are killed by|killed) (.*) \[([^\]]*(?:\].*)?)\] with (\w+)\.\s*$/.exec(event.text);
    if (!match) return [];
    const [text, verb, name, type, weapon] = match;
    return [
      {
        time: event.time,
        recorderDied: verb !== 'killed',
        name,
        type,
        weapon: WEAPONS.find((known) => known === weapon) ?? null,
        text,
      },
    ];
  });
}
