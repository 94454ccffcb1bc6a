import { spawnSync } from 'node:child_process';
import type { WindowRequest } from '#electron/cli/program';
import { APP_ROOT } from '#electron/locations';
import { findElectron, rootSwitches } from './find-electron';

export function openWindow({ files, gameFolders, language, switches }: WindowRequest): void {
  const electron = findElectron(console.error);
  const values = [
    APP_ROOT,
    ...rootSwitches(),
    ...switches,
    ...gameFolders.map((folder) => `--game=${folder}`),
    ...(language ? [`--language=${language}`] : []),
    ...files,
  ];
  // Editors built on Electron set this in their terminals, where it would start ours as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  process.exitCode = spawnSync(electron, values, { stdio: 'inherit', env }).status ?? 1;
}
