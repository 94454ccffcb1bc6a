import { parentPort } from 'node:worker_threads';
import { transferHandlers, type TransferHandler } from 'comlink';
import { causeOf, MessageError } from '#shared/model/errors';
import type { Message } from '#shared/model/message';

/** Comlink ignores what has no id, so this can share its port, and keep its order with the replies. */
export interface HostMessage<Content> {
  message?: Content;
  /** Shared: how many bulky messages the main thread has yet to pass on. */
  backlog?: Int32Array;
}

const MOST_BACKLOG = 2;
const backlog = new Int32Array(new SharedArrayBuffer(4));

/** From a worker. With `buffers` it waits its turn: the main thread would take a flood of messages as one long task. */
export function postToHost<Content>(message: Content, buffers?: ArrayBuffer[]): void {
  if (!buffers) return parentPort?.postMessage({ message } satisfies HostMessage<Content>);
  Atomics.wait(backlog, 0, MOST_BACKLOG);
  Atomics.add(backlog, 0, 1);
  parentPort?.postMessage({ message, backlog } satisfies HostMessage<Content>, buffers);
}

/** On the main thread, once a bulky message is dealt with. */
export function makeRoom(shared: Int32Array): void {
  setImmediate(() => {
    Atomics.sub(shared, 0, 1);
    Atomics.notify(shared, 0);
  });
}

// Comlink would keep only an error's text. This module is loaded on both sides, which then pass its code and values.
const thrown = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, Message>;
thrown.serialize = ({ value }) => [causeOf(value), []];
thrown.deserialize = ({ code, values }) => {
  throw new MessageError(code, values);
};
