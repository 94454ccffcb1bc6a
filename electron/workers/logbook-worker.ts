import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import type { Notice } from '#shared/ipc/notices';
import type { Logbook } from '#shared/logbook/logbook';
import { peopleIn } from '#shared/logbook/people';
import type { PilotNames } from '#shared/model/replay/pilot-names';
import type { Language } from '#shared/text/languages';
import { localeOf } from '#shared/text/locale';
import type { UnitSystem } from '#shared/text/units';
import { exportLogbook } from '../logbook/export-logbook';
import { indexLogbook, type IndexRequest } from '../logbook/indexer';
import { postToHost } from './host-messages';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

/** Keeps the window's logbook. */
export class LogbookWorker {
  private logbook: Logbook = { matches: [], leftOut: [], warnings: [] };
  private indexing = new AbortController();

  /** Sends the page what is known at once, and all of it at the end. */
  async index(request: IndexRequest): Promise<void> {
    const { signal } = (this.indexing = new AbortController());
    const show = (logbook: Logbook): void => postToHost<Notice>({ kind: 'logbook', data: (this.logbook = logbook) });
    const onProgress = (data: number | null): void => postToHost<Notice>({ kind: 'indexing', data });
    const onPartial = (logbook: Logbook): void => (onProgress(0), show(logbook));
    try {
      const logbook = await indexLogbook(request, { signal, onPartial, onProgress });
      if (!signal.aborted) show(logbook);
    } finally {
      onProgress(null);
    }
  }

  /** What has been read so far is kept. */
  cancel(): void {
    this.indexing.abort();
  }

  /** Those of the match whose first file this is. */
  filesOf(first: string): string[] {
    return this.logbook.matches.find(({ files }) => files[0] === first)?.files ?? [];
  }

  export(path: string, names: PilotNames, language: Language, units: UnitSystem): Promise<void> {
    const { matches } = this.logbook;
    return exportLogbook(path, { matches, people: peopleIn(matches, names), locale: localeOf(language, units) });
  }
}

if (parentPort) expose(new LogbookWorker(), nodeEndpoint(parentPort));
