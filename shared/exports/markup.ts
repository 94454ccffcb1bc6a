import { printable } from '../formats/words';

/** Text that is already HTML. Anything else put into the `markup` template is escaped, so pilots' text stays text. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join('');
  const lines = String(content === 0 ? 0 : content || '').split('\n');
  return lines
    .map(printable)
    .join('\n')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(parts.reduce((text, part, i) => text + textOf(contents[i - 1]) + part));
