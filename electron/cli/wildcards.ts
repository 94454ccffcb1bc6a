import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const WILDCARD = /([*?])/;

async function matchesOf(word: string): Promise<string[]> {
  const { glob, escapePath } = await import('tinyglobby');
  const fixed = word.slice(0, word.search(WILDCARD));
  const start = Math.max(fixed.lastIndexOf('/'), fixed.lastIndexOf(sep)) + 1;
  const folder = dirname(`${word.slice(0, start)}x`);
  // Only * and ? are wildcards, since pilots' files have brackets in their names.
  const parts = word.slice(start).replaceAll(sep, '/').split(WILDCARD);
  const pattern = parts.map((part, i) => (i % 2 ? part : escapePath(part))).join('');
  const found = await glob(pattern, {
    cwd: folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: false,
  });
  return found.sort().map((path) => join(folder, path.replace(/\/$/, '')));
}

/** Windows' shells leave wildcards to the program. A word that matches nothing stays, to be reported as missing. */
export async function expandWildcards(words: string[]): Promise<string[]> {
  const expanded: string[] = [];
  for (const word of words) {
    const matches = WILDCARD.test(word) && !existsSync(word) ? await matchesOf(word) : [];
    expanded.push(...(matches.length ? matches : [word]));
  }
  return expanded;
}
