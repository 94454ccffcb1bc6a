import { parentPort } from 'node:worker_threads';

/** Comlink ignores what has no id, so this can share its port, and keep its order with the replies. */
export interface Told<Message> {
  told?: Message;
  /** Shared: how many bulky messages the main thread has yet to pass on. */
  backlog?: Int32Array;
}

const MOST_BACKLOG = 2;
const backlog = new Int32Array(new SharedArrayBuffer(4));

/** From a worker. With `buffers` it waits its turn: the main thread would take a flood of messages as one long task. */
export function tellHost<Message>(told: Message, buffers?: ArrayBuffer[]): void {
  if (!buffers) return parentPort?.postMessage({ told } satisfies Told<Message>);
  Atomics.wait(backlog, 0, MOST_BACKLOG);
  Atomics.add(backlog, 0, 1);
  parentPort?.postMessage({ told, backlog } satisfies Told<Message>, buffers);
}

/** On the main thread, once a bulky message is dealt with. */
export function makeRoom(shared: Int32Array): void {
  setImmediate(() => {
    Atomics.sub(shared, 0, 1);
    Atomics.notify(shared, 0);
  });
}
