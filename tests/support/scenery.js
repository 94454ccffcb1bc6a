import { readScenery } from '#shared/formats/scenery';
import { splitLines } from '#shared/formats/words';

/** Reads scenery from text, with any files that it names given by name. */
export function sceneryFrom(text, files = {}) {
  const source = (content) => ({
    lines: splitLines(content),
    firstLine: 1,
    sibling: (name) => (name in files ? source(files[name]) : null),
  });
  return readScenery(source(text));
}

export const pack = (name, text) => `PCK "${name}" ${text.split('\n').length}\n${text}\n`;
