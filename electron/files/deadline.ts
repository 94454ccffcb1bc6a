import { createContext, Script, type Context } from 'node:vm';
import { LimitError } from '#shared/formats/limits';
import { clamp } from '#shared/geometry/scalar';
import type { Replay } from '#shared/replay/model';

// Hits are weighed against the objects near them, and corners against corners. A file within every limit on counts can
// still crowd these so that the pairs take hours. docs/formats.md lists the allowances.

/** `vm` counts milliseconds in 32 bits. */
const MOST_SECONDS = 4e6;
const call = new Script('work()');
let context: Context | undefined;

/** Only `vm` can stop work that never yields. It serves as no sandbox here. */
export function inTime<T>(seconds: number, doing: string, work: () => T): T {
  context ??= createContext();
  const whole = clamp(Math.round(seconds), 1, MOST_SECONDS);
  try {
    return call.runInContext(Object.assign(context, { work }), { timeout: whole * 1000, displayErrors: false }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new LimitError(`${doing} takes over ${whole} s, far longer than a real file of its size`);
  } finally {
    context.work = null;
  }
}

export const readInTime = <T>(bytes: number, read: () => T): T => inTime(30 + bytes / 1e6, 'reading it', read);

type Sized = Pick<Replay, 'aircraft'> & Partial<Replay>;

const secondsFor = ({ aircraft, ground = [], launches }: Sized): number =>
  [...aircraft, ...ground].reduce((sum, { samples }) => sum + samples / 20_000, (launches?.time.length ?? 0) / 1000);

/** For merging or analysing these replays. A merge weighs each against all the others. */
export const workOutInTime = <T>(replays: Sized[], work: () => T): T =>
  inTime(
    replays.length * replays.reduce((sum, replay) => sum + secondsFor(replay), 10),
    'working out the debrief',
    work,
  );
