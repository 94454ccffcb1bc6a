import { existsSync, watch, type FSWatcher } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { isNotesName, isReplayName, isZipName } from '#shared/formats/endings';
import type { Notice } from '#shared/ipc/notices';
import type { Calls } from '#shared/ipc/requests';
import { PilotsFileSchema } from '#shared/logbook/logbook';
import { causeOf, withFileName } from '#shared/model/errors';
import { msg, type Message } from '#shared/model/message';
import type { PilotNames } from '#shared/model/replay/pilot-names';
import { writeAtomically } from '../files/atomic-file';
import type { GameOptions } from '../game/assets';
import { replayFolders } from '../game/folders';
import { LOGBOOK_WORKER } from '../locations';
import type { LogbookWorker } from '../workers/logbook-worker';
import { WorkerHost, type Remote } from '../workers/worker-host';
import type { Dialogs } from './dialogs';
import { readOrSetAside } from './json-file';
import { shownLanguage, t } from './language';
import type { SettingsStore } from './settings-store';
import { userFolders } from './user-folders';

interface Context {
  send(notice: Notice): void;
  settings: SettingsStore;
  dialogs: Dialogs;
  /** The path of one of Hotwash's own files. */
  stored(name: string): string;
  open(paths: string[]): void;
  namesChanged(): void;
}

/** Long enough for a copy or a download to have moved on. */
const SETTLE_MS = 700;

/** A name with no ending may be a folder. */
const isOfLogbook = (name: string): boolean =>
  isReplayName(name) || isNotesName(name) || isZipName(name) || !/\.\w{2,7}$/.test(name);

/** Keeps the logbook in step with its folders while it is on show, and stores the user's word on who is who. */
export class LogbookHost {
  private file: { version: number; pilots: PilotNames };
  private worker: WorkerHost<LogbookWorker, Notice> | undefined;
  private game: GameOptions = { folders: [] };
  private folders: string[] = [];
  private watchers: FSWatcher[] = [];
  private settling: NodeJS.Timeout | undefined;
  private isShown = false;
  private isIndexing = false;
  private isOutdated = false;

  constructor(private readonly context: Context) {
    const setAside = (kept: string): void => this.report(msg('logbook.namesDamaged', { kept }));
    this.file = readOrSetAside(context.stored('pilots.json'), PilotsFileSchema, setAside) ?? { version: 1, pilots: [] };
  }

  get names(): PilotNames {
    return this.file.pilots;
  }

  /** After any change of the settings. */
  configure(game: GameOptions): void {
    const own = this.context.settings.current.logbookFolders;
    const found = replayFolders({ home: homedir(), env: process.env, documents: game.documents }).filter(existsSync);
    const folders = [...new Set([...own, ...found])];
    const hasChanged = JSON.stringify([game, folders]) !== JSON.stringify([this.game, this.folders]);
    Object.assign(this, { game, folders });
    this.sendSettings();
    if (hasChanged) this.watch();
  }

  /** Reads whatever is new or has changed. */
  refresh(): void {
    this.isOutdated = true;
    if (this.isIndexing || !this.isShown) return;
    if (!this.folders.length)
      return this.context.send({ kind: 'logbook', data: { matches: [], leftOut: [], warnings: [] } });
    const { stored } = this.context;
    this.isIndexing = true;
    this.isOutdated = false;
    void this.remote
      .index({
        folders: this.folders,
        game: this.game,
        cacheFolder: join(stored('index'), 'window'),
        notesBackup: stored('notes'),
      })
      .catch((error: unknown) => {
        this.context.send({ kind: 'indexing', data: null });
        this.report(causeOf(error));
      })
      .finally(() => {
        this.isIndexing = false;
        if (this.isOutdated) this.refresh();
      });
  }

  readonly requests: Calls<'logbook'> = {
    watchLogbook: async (isShown) => {
      if (isShown === this.isShown) return;
      this.isShown = isShown;
      this.watch();
    },
    addLogbookFolder: async () => {
      const { dialogs, settings } = this.context;
      const path = await dialogs.folder(t('dialog.replayFolder'));
      if (path) settings.update({ logbookFolders: [...new Set([...settings.current.logbookFolders, path])] });
    },
    removeLogbookFolder: async (path) => {
      const { settings } = this.context;
      settings.update({ logbookFolders: settings.current.logbookFolders.filter((folder) => folder !== path) });
    },
    openMatch: async (first) => this.context.open(await this.remote.filesOf(first)),
    setPilotNames: async (names) => {
      this.file = { ...this.file, pilots: names };
      this.sendSettings();
      this.context.namesChanged();
      try {
        writeAtomically(this.context.stored('pilots.json'), JSON.stringify(this.file, null, 2));
      } catch (error) {
        this.report(msg('logbook.namesNotSaved', { cause: causeOf(error) }));
      }
    },
    exportLogbook: async (format) => {
      const { dialogs, settings } = this.context;
      const proposed = join(userFolders().documents ?? homedir(), `${t('logbook.title')}.${format}`);
      const path = await dialogs.saveAs(t(`fileType.${format}`), format, proposed);
      if (path)
        await withFileName(basename(path), () =>
          this.remote.export(path, this.names, shownLanguage(), settings.current.units),
        );
      return path && basename(path);
    },
  };

  /** Started when first needed, so that a double-clicked replay has the cores to itself. */
  private get remote(): Remote<LogbookWorker> {
    this.worker ??= new WorkerHost<LogbookWorker, Notice>(LOGBOOK_WORKER, {
      onMessage: this.context.send,
      onDeath() {},
      restore: async () => {},
    });
    return this.worker.remote;
  }

  private watch(): void {
    for (const watcher of this.watchers) watcher.close();
    if (this.isIndexing) this.remote.cancel().catch(() => {});
    this.watchers = (this.isShown ? this.folders : []).flatMap((folder) => {
      try {
        const watcher = watch(folder, { recursive: true }, (_change, name) => {
          if (name && !isOfLogbook(name)) return;
          clearTimeout(this.settling);
          this.settling = setTimeout(() => this.refresh(), SETTLE_MS);
        });
        return watcher.on('error', () => watcher.close());
      } catch {
        // Some drives cannot be watched. They are still read whenever the window is given the focus.
        return [];
      }
    });
    this.refresh();
  }

  private sendSettings(): void {
    const own = this.context.settings.current.logbookFolders;
    const folders = this.folders.map((path) => ({ path, isOwn: own.includes(path) }));
    this.context.send({
      kind: 'logbookSettings',
      data: { folders, names: this.names },
    });
  }

  private report(data: Message): void {
    this.context.send({ kind: 'problem', data });
  }
}
