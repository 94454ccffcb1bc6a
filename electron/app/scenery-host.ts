import { Worker } from 'node:worker_threads';
import { proxy, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { SCENERY_WORKER } from '../locations';
import type { SceneryWorker } from '../workers/scenery-worker';

export type SceneryHost = {
  [Name in Exclude<keyof SceneryWorker, 'listen'>]: (
    ...values: Parameters<SceneryWorker[Name]>
  ) => Promise<Awaited<ReturnType<SceneryWorker[Name]>>>;
};

interface Listeners {
  changed(): void;
  /** The worker has died, most likely of a file too large for its memory. A new one has taken its place. */
  restarted(): void;
}

/** The scenery worker's functions. If it dies, the calls that wait on it fail, and later ones go to a new worker. */
export function hostScenery({ changed, restarted }: Listeners): SceneryHost {
  type Remote = Record<string, (...values: unknown[]) => Promise<unknown>>;
  const waiting = new Set<(error: Error) => void>();

  function startWorker(): Remote {
    const worker = new Worker(SCENERY_WORKER).once('error', () => {
      for (const fail of waiting) fail(new Error('the scenery reader stopped'));
      remote = startWorker();
      restarted();
    });
    const fresh = wrap(nodeEndpoint(worker)) as unknown as Remote;
    void fresh.listen(proxy(changed));
    return fresh;
  }
  let remote = startWorker();

  const call = (name: string, values: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      void remote[name](...values)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  return new Proxy({} as SceneryHost, {
    get:
      (_, name: string) =>
      (...values: unknown[]) =>
        call(name, values),
  });
}
