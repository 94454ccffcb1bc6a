import { ipcMain } from 'electron';
import * as v from 'valibot';
import type { Reply } from '#shared/ipc/bridge';
import { REQUEST_LIST, type Calls, type Capability } from '#shared/ipc/requests';
import { MessageError } from '#shared/model/errors';
import { PAGE_URL } from './page-protocol';

/** A function for each request of a capability. It need not be asynchronous. */
export type Handlers<Group extends Capability> = {
  [Name in keyof Calls<Group>]: Calls<Group>[Name] extends (...values: infer Values) => Promise<infer Result>
    ? (...values: Values) => Result | Promise<Result>
    : never;
};

/** The requests that only the preload script can make. */
interface PreloadHandlers {
  connect(): void;
  openDropped(paths: string[]): void;
}

const PRELOAD_REQUESTS = [
  { name: 'connect', items: [] },
  { name: 'openDropped', items: [v.array(v.string())] },
];

/** Answers requests, but only our own page's, and only with arguments of the right shape. */
export function answerRequests(
  groups: { [Group in Capability]: Handlers<Group> } & { preload: PreloadHandlers },
): void {
  const handlers = Object.assign({}, ...Object.values(groups)) as Record<string, (...values: unknown[]) => unknown>;
  for (const { name, items } of [...REQUEST_LIST, ...PRELOAD_REQUESTS]) {
    const schema = v.strictTuple(items);
    ipcMain.handle(name, async (event, ...values: unknown[]): Promise<Reply> => {
      if (event.senderFrame?.url !== PAGE_URL) throw new Error('Refused: not the Hotwash page');
      try {
        return { value: await handlers[name](...v.parse(schema, values)) };
      } catch (error) {
        if (error instanceof MessageError) return { failure: error.reason };
        throw error;
      }
    });
  }
}
