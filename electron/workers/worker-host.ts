import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { MessageError } from '#shared/model/errors';
import { makeRoom, type HostMessage } from './host-messages';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

/** A worker's functions, as seen from outside it. */
export type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : never;
};

type Untyped = Record<string, (...values: unknown[]) => Promise<unknown>>;

interface Listeners<Api, Content> {
  onMessage(message: Content): void;
  /** The worker has died, most likely for want of memory. */
  onDeath(): void;
  /** Brings a worker that follows a dead one up to date, before it takes any other call. */
  restore(remote: Remote<Api>): Promise<unknown>;
}

/** Runs a worker. If it dies, the calls that wait on it fail, and the next call starts another. */
export class WorkerHost<Api, Content> {
  readonly remote = new Proxy({} as Remote<Api>, {
    get:
      (_, name: string) =>
      (...values: unknown[]) =>
        this.call(name, values),
  });
  private worker: Worker | null = null;
  private ready: Promise<Untyped> | null;
  private readonly waiting = new Set<(error: Error) => void>();
  private isStopped = false;

  constructor(
    private readonly script: string,
    /** A worker that is started ahead of need gets them later. */
    public listeners?: Listeners<Api, Content>,
  ) {
    this.ready = this.start();
  }

  stop(): void {
    this.isStopped = true;
    void this.worker?.terminate();
  }

  private async start(prepare?: Listeners<Api, Content>['restore']): Promise<Untyped> {
    const worker = (this.worker = new Worker(this.script));
    worker.on('message', ({ message, backlog }: HostMessage<Content>) => {
      if (message) this.listeners?.onMessage(message);
      if (backlog) makeRoom(backlog);
    });
    worker.on('error', (error) => console.error(error));
    worker.once('exit', () => {
      this.ready = null;
      if (!this.isStopped) this.listeners?.onDeath();
      for (const fail of this.waiting) fail(new MessageError('error.workerDied'));
      this.waiting.clear();
    });
    const remote = wrap(nodeEndpoint(worker));
    await prepare?.(remote as unknown as Remote<Api>);
    return remote as unknown as Untyped;
  }

  private call(name: string, values: unknown[]): Promise<unknown> {
    if (this.isStopped) return Promise.reject(new MessageError('error.closed'));
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void (this.ready ??= this.start(this.listeners?.restore))
        .then((remote) => remote[name](...values))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }
}
