import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run } from './run';

/** Those of these Debian packages that are not installed. */
export function missingPackages(names: string[]): string[] {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package} ${Provides}\n'], {
    encoding: 'utf8',
  });
  const installed = new Set(stdout?.match(/^installed .*/gm)?.flatMap((line) => line.split(/[ ,]+/)));
  return names.filter((name) => !installed.has(name));
}

/** Options that give apt package lists of its own in `work`, so that it needs no root and no earlier `apt-get update`. */
export function privateApt(work: string): string[] {
  const settings = [
    `Dir::State::Lists=${join(work, 'lists')}`,
    `Dir::Cache=${join(work, 'cache')}`,
    'Debug::NoLocking=1',
  ];
  const options = settings.flatMap((setting) => ['-o', setting]);
  for (const folder of ['lists/partial', 'cache/archives/partial']) mkdirSync(join(work, folder), { recursive: true });
  run('apt-get', [...options, 'update']);
  return options;
}

/** Has `fill` make a folder inside a temporary one. The folder appears whole or not at all. */
export function makeFolder(folder: string, fill: (work: string, target: string) => void): void {
  mkdirSync(dirname(folder), { recursive: true });
  const work = mkdtempSync(`${folder}-partial-`);
  try {
    fill(work, join(work, 'target'));
    renameSync(join(work, 'target'), folder);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** Unpacks packages into a folder, with whatever they need that this system lacks. Nothing is installed. */
export function unpackPackages(names: string[], folder: string): void {
  makeFolder(folder, (work, target) => {
    run('apt-get', [...privateApt(work), 'install', '--download-only', '--no-install-recommends', '-y', ...names]);
    const archives = join(work, 'cache/archives');
    for (const name of readdirSync(archives).filter((file) => file.endsWith('.deb')))
      run('dpkg', ['-x', join(archives, name), target]);
  });
}
