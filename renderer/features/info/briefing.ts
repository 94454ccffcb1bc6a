import type { MessageCode } from '#shared/model/message';
import type { Briefing } from '#shared/model/replay/model';
import { t } from '../../stores/settings';

/** The briefing in the reader's language if it has that, else in none or English, else in any. */
export function briefingText({ text }: Briefing, language: string): string {
  const lines = [language.split('-')[0], '', 'en', ...Object.keys(text)].map((key) => text[key]).find(Array.isArray);
  return lines?.join('\n') ?? '';
}

const GOALS = new Map<string, MessageCode>([
  ['DESTROYALLAIR', 'goal.destroyAllAir'],
  ['DESTROYAIR', 'goal.destroyAir'],
  ['DESTROYGND', 'goal.destroy'],
  ['DESTROYPRMGND', 'goal.destroyPrimary'],
  ['DEFPRMGND', 'goal.defendPrimary'],
  ['DEFGND', 'goal.defend'],
  ['DEFAIR', 'goal.defendAir'],
  ['LAND', 'goal.land'],
  ['MUSTLAND', 'goal.land'],
]);

export function goalText(goal: string): string {
  const [kind, ...rest] = goal.split(' ');
  const code = GOALS.get(kind);
  return [code ? t(code) : kind, rest.join(' ')].filter(Boolean).join(': ');
}
