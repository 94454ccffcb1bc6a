import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { SettingsSchema, type Settings } from '#shared/ipc/settings';
import { causeOf } from '#shared/model/errors';
import { msg, type Message } from '#shared/model/message';
import { writeAtomically } from '../files/atomic-file';
import { readOrSetAside } from './json-file';

const MOST_RECENT = 10;

interface Listeners {
  changed(settings: Settings): void;
  failed(problem: Message): void;
}

export class SettingsStore {
  current: Settings = v.parse(SettingsSchema, {});
  /** It is stored with the next change, such as the first replay's joining the recent files. */
  readonly installation: string;

  constructor(
    private readonly path: string,
    private readonly listeners: Listeners,
  ) {
    const setAside = (kept: string): void => listeners.failed(msg('app.settingsDamaged', { kept }));
    this.current = readOrSetAside(path, SettingsSchema, setAside) ?? this.current;
    this.installation = this.current.installation ??= randomBytes(4).toString('hex');
  }

  /** Saved at once, since the program may be about to end. */
  update(change: Partial<Settings>): void {
    this.current = { ...this.current, ...change };
    this.listeners.changed(this.current);
    try {
      writeAtomically(this.path, JSON.stringify(this.current, null, 2));
    } catch (error) {
      this.listeners.failed(msg('app.settingsNotSaved', { cause: causeOf(error) }));
    }
  }

  addRecent(...paths: string[]): void {
    this.update({ recent: [...new Set([...paths, ...this.current.recent])].slice(0, MOST_RECENT) });
  }
}
