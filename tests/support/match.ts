import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATA, dataFile, readJson, scratchFolder } from './files';
import { flight, replayText, sortie } from './yfs';

export const TRUTH = DATA && readJson(dataFile('replays/match/truth.json'));
export const CLIENTS = ['client1', 'client2', 'client3', 'client4'];
export const matchFile = (name) => dataFile(`replays/match/${name}.yfs.gz`);

/** The match's files in a folder where notes may be written. */
export function copyOfMatch(names = [...CLIENTS, 'server']) {
  const folder = scratchFolder();
  for (const name of names) copyFileSync(matchFile(name), join(folder, `${name}.yfs.gz`));
  return folder;
}

/** A made-up file in which the first pilot shoots the second down at 10 s. */
export function duel(killer, victim = 'Bandit', events = []) {
  const path = (x) => (time) => ({ at: [x, 1000, 200 * time] });
  const falling = (time) => ({ ...path(50)(time), ...(time >= 10 && { state: 4, health: 0 }) });
  return replayText({
    events,
    objects: [
      sortie({ name: killer, tag: 1, samples: flight(0, 20, path(0)) }),
      sortie({ name: victim, tag: 2, iff: 3, samples: flight(0, 13, falling) }),
    ],
    launches: ['9.9 0 0 1000 1980 0 0 0\n1700 3000 1 A0 N'],
    kills: ['0 A0 A1 N 50 1000 2000 10'],
  });
}
