import type { Briefing } from '#shared/replay/model';

/** The briefing in the reader's language if it has that, else in none or English, else in any. */
export function briefingText({ text }: Briefing, language: string): string {
  const lines = [language.split('-')[0], '', 'en', ...Object.keys(text)].map((key) => text[key]).find(Array.isArray);
  return lines?.join('\n') ?? '';
}

const GOALS = new Map([
  ['DESTROYALLAIR', 'Destroy all enemy aircraft'],
  ['DESTROYAIR', 'Destroy aircraft'],
  ['DESTROYGND', 'Destroy'],
  ['DESTROYPRMGND', 'Destroy primary ground targets'],
  ['DEFPRMGND', 'Defend primary ground objects'],
  ['DEFGND', 'Defend'],
  ['DEFAIR', 'Defend aircraft'],
  ['LAND', 'Land'],
  ['MUSTLAND', 'Land'],
]);

export function goalText(goal: string): string {
  const [kind, ...rest] = goal.split(' ');
  return [GOALS.get(kind) ?? kind, rest.join(' ')].filter(Boolean).join(': ');
}
