import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  repository?: string | { url: string };
}

const PACKAGE_FOLDER = /^\0?(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/;
const LEGAL_FILE = /^(licen[cs]e|notice|copying|third.?party)/i;

function noticeOf(folder: string): string {
  const { name, version, license, author, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').replaceAll('\r\n', '\n').trim());
  if (!texts.length && !license) throw new Error(`${name} states no licence, so it cannot be shipped`);
  const source = typeof repository === 'object' ? repository.url : repository;
  const by = typeof author === 'object' ? author.name : author;
  const facts = [
    `${name} ${version}`,
    license && `Licence: ${license}`,
    by && `By: ${by}`,
    source && `Source: ${source}`,
  ];
  return [facts.filter(Boolean).join('\n'), ...texts].join('\n\n');
}

/** Gathers the licences of every package that ends up in a bundle. The three builds share one plugin, and one file. */
export function thirdPartyNotices(root: string, file: string): Plugin {
  const folders = new Set([join(root, 'node_modules/electron')]);
  return {
    name: 'third-party-notices',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk'
          ? output.moduleIds
          : output.originalFileNames.map((name) => resolve(this.environment.config.root, name)),
      );
      for (const folder of sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[1] ?? []))
        folders.add(resolve(folder));
    },
    closeBundle() {
      const opening = `Hotwash\n\n${readFileSync(join(root, 'LICENSE'), 'utf8').trim()}\n\nHotwash includes the works below. Those of Chromium, which is part of Electron, are in LICENSES.chromium.html, which comes with Electron.`;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${[opening, ...[...folders].map(noticeOf).sort()].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`);
    },
  };
}
