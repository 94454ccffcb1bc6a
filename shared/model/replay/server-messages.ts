import type { Replay } from './model';

// The fixed texts of the game's server. Names and types in them are cut to 31 or 32 bytes.
const LOG_ON = '** Log-on process completed **';
const JOIN_OR_LEAVE = /^(.*?) (?:took off \(.*\)|has left the airplane\.)\s*$/;
const KILL = /^You (are killed by|killed) (.{0,64}) \[(.{0,64})\] with (\w+)\.\s*$/;
/** A merged debrief says to whom each of those was sent. */
const FORWARDED_KILL = /^To .*: You (are )?killed /;
const NO_PLAYER = 'a Non-Player Object';
const CHAT = /^\((.*?)\)/;

export interface KillText {
  /** Whether the recorder is the killer; otherwise the victim. */
  byRecorder: boolean;
  /** Of the other party. Null if that is no player, or one who has left. */
  name: string | null;
  type: string;
  weapon: string;
}

export function readKillText(text: string): KillText | null {
  const [, verb, name, type, weapon] = KILL.exec(text) ?? [];
  return verb ? { byRecorder: verb === 'killed', name: name && name !== NO_PLAYER ? name : null, type, weapon } : null;
}

export const isServerMessage = (text: string): boolean =>
  text.startsWith(LOG_ON) || KILL.test(text) || FORWARDED_KILL.test(text);

export const isJoinOrLeave = (text: string): boolean => JOIN_OR_LEAVE.test(text);

const textsOf = ({ events }: Replay): string[] => events.flatMap((event) => (event.kind === 'text' ? event.text : []));

/** Only a client logs on. */
export const hasLoggedOn = (replay: Replay): boolean => textsOf(replay).some((text) => text.startsWith(LOG_ON));

/** The people whom the server announced, as it cut their names. It announces no computer pilot. */
export const announcedPlayers = (replay: Replay): string[] => [
  ...new Set(textsOf(replay).flatMap((text) => JOIN_OR_LEAVE.exec(text)?.[1] ?? [])),
];

/** Chat alone has every name in full. */
export const chatNames = (replay: Replay): string[] => textsOf(replay).flatMap((text) => CHAT.exec(text)?.[1] ?? []);
