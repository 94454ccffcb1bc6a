import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { CATALOGS } from '#shared/text/catalogs';
import { LANGUAGE_CODES, preferredLanguage } from '#shared/text/languages';
import { hotwash } from '../support/cli';
import { readJson, ROOT, scratchFile, scratchFolder } from '../support/files';
import { duel } from '../support/match';

const source = ['shared', 'electron', 'renderer']
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)))
  .filter((path) => /\.(ts|vue)$/.test(path))
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');
const codes = Object.keys(CATALOGS.en);

/** The names of a pattern's values. Parsing it also checks its syntax. */
function valuesIn(pattern) {
  const names = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type > 0 && value ? [value] : []),
      ...Object.values(options).flatMap((option) => names(option.value)),
    ]);
  return [...new Set(names(new IntlMessageFormat(pattern, 'en', {}, { ignoreTag: true }).getAst()))].sort();
}

it.each(LANGUAGE_CODES)('has every message in %s, and no other', (language) => {
  expect(Object.keys(CATALOGS[language]).sort()).toEqual(codes.toSorted());
  const files = readdirSync(join(ROOT, 'shared/text/locales', language));
  const listed = files.flatMap((name) => Object.keys(readJson(join(ROOT, 'shared/text/locales', language, name))));
  expect(listed.length, 'a code is in two files').toBe(codes.length);
});

it('gives each translation the values of its original', () => {
  const differing = codes.filter((code) => `${valuesIn(CATALOGS.ja[code])}` !== `${valuesIn(CATALOGS.en[code])}`);
  // Japanese adds a sentence to Commander's English one.
  expect(differing).toEqual(['cli.usageError']);
});

it('leaves no sentence in English', () =>
  expect(
    codes.filter((code) => /\b[a-z]{2,} [a-z]{2,}\b/.test(CATALOGS.ja[code].replace(/\{[^{}]*\}|\{\w+, \w+,/g, '|'))),
  ).toEqual([]));

// The type checker finds a code that has no message. This finds a message that has no use.
it('uses every message', () => {
  const templates = [...source.matchAll(/`([\w.]+\.)\$\{[^`]*\}(\w*)`/g)];
  const hasWord = (word) => new RegExp(`['.\\s]${word.replaceAll('.', '\\.')}[':>,\\s]`).test(source);
  const isUsed = (code) =>
    source.includes(`'${code}'`) ||
    templates.some(
      ([, prefix, suffix]) =>
        code.startsWith(prefix) &&
        code.endsWith(suffix) &&
        hasWord(code.slice(prefix.length, code.length - suffix.length)),
    );
  expect(codes.filter((code) => !isUsed(code))).toEqual([]);
});

it("takes the first of the system's languages that it has", () =>
  expect(
    [['ja-JP'], ['de-DE', 'ja', 'en'], ['en-GB', 'ja'], ['ja_JP.UTF-8'], ['fr'], []].map(preferredLanguage),
  ).toEqual(['ja', 'ja', 'en', 'ja', 'en', 'en']));

describe('--language ja', () => {
  const file = scratchFile('a.yfs', duel('{Viper}', "'Bandit'").replace('FIELDNAM', 'WHATEVER\nFIELDNAM'));

  it("words tables and warnings, and leaves pilots' names as they are", () => {
    const { stdout } = hotwash('summary', file, '--language', 'ja');
    expect(stdout).toContain("{Viper} が 'Bandit' を GUN で撃墜");
    expect(stdout).toContain('不明なキーワード "WHATEVER"');
  });

  it('leaves JSON in English', () =>
    expect(hotwash('summary', file, '--json', '--language=ja').stdout).toBe(hotwash('summary', file, '--json').stdout));

  it.each(['a.html', 'a.csv', 'a.acmi'])('words %s', (name) => {
    const output = join(scratchFolder(), name);
    hotwash('--language', 'ja', 'export', file, '-o', output);
    expect(readFileSync(output, 'utf8')).toContain('GUN で撃墜');
  });

  it('words the help and errors', () => {
    expect(hotwash('--language', 'ja', '--help').stdout).toMatch(/^使い方: hotwash/);
    expect(hotwash('--language', 'ja', 'summary', 'gone.yfs').stderr).toBe('hotwash: gone.yfs: ファイルがありません\n');
    expect(hotwash('--language', 'ja', '--dmeo').stderr).toContain('不明なオプション');
    expect(hotwash('--language', 'xx', 'summary', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('en, ja'),
    });
  });
});
