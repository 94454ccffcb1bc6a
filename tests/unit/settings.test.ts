import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { SettingsStore } from '#electron/app/settings-store';
import { readJson, scratchFile } from '../support/files';

const listeners = () => ({ changed: vi.fn(), failed: vi.fn() });

it('opens version 1 settings whole, and keeps keys it does not know', async () => {
  const stored = { version: 1, units: 'metric', encoding: 'shift_jis', recent: ['a', 'b'], later: [1] };
  const path = scratchFile('settings.json', JSON.stringify(stored));
  await new SettingsStore(path, listeners()).addRecent('b');
  expect(readJson(path)).toMatchObject({ ...stored, recent: ['b', 'a'] });
});

it('sets a damaged file aside and says so', () => {
  const path = scratchFile('settings.json', '{"units":');
  const told = listeners();
  expect(new SettingsStore(path, told).current.units).toBe('aviation');
  expect(told.failed).toHaveBeenCalledOnce();
  expect(readdirSync(dirname(path)).map((name) => readFileSync(join(dirname(path), name), 'utf8'))).toEqual([
    '{"units":',
  ]);
});
