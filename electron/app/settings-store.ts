import { existsSync, readFileSync, renameSync } from 'node:fs';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { SettingsSchema, type Settings } from '#shared/settings';
import { causeOf } from '../files/failure';

const MOST_RECENT = 10;

interface Listeners {
  changed(settings: Settings): void;
  failed(message: string): void;
}

export class SettingsStore {
  current: Settings = v.parse(SettingsSchema, {});

  constructor(
    private readonly path: string,
    private readonly listeners: Listeners,
  ) {
    if (!existsSync(path)) return;
    try {
      this.current = v.parse(SettingsSchema, JSON.parse(new TextDecoder().decode(readFileSync(path))));
    } catch {
      const kept = `${path}.damaged-${Date.now()}`;
      renameSync(path, kept);
      listeners.failed(`The settings file was damaged, so the defaults apply. It is kept as ${kept}.`);
    }
  }

  async update(change: Partial<Settings>): Promise<void> {
    this.current = { ...this.current, ...change };
    this.listeners.changed(this.current);
    await writeFileAtomic(this.path, JSON.stringify(this.current, null, 2)).catch((error: unknown) =>
      this.listeners.failed(`The settings could not be saved: ${causeOf(error)}.`),
    );
  }

  addRecent(...paths: string[]): Promise<void> {
    return this.update({ recent: [...new Set([...paths, ...this.current.recent])].slice(0, MOST_RECENT) });
  }
}
