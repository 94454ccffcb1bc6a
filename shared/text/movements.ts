import type { GatePass } from '../analysis/debrief';
import { isLanding, type Landing, type Movement } from '../analysis/movements/types';
import type { Replay } from '../model/replay/model';
import { commaList, inBrackets, type Locale } from './locale';
import { nameOf } from './names';

export function movementName(movement: Movement, { t }: Locale): string {
  const name = t(`movement.${movement.kind}`);
  const impliesDeck = ['catapult', 'arrested', 'bolter'].includes(movement.kind);
  return 'deck' in movement && movement.deck && !impliesDeck ? t('movement.onDeck', { name }) : name;
}

/** The faults that the landing's name does not give already. */
export const faultNames = ({ faults }: Landing, { t }: Locale): string[] =>
  faults.flatMap((fault) => (fault === 'crashed' || fault === 'bolter' ? [] : t(`fault.${fault}`)));

export const unjudgedNames = ({ unjudged }: Landing, { t }: Locale): string[] =>
  unjudged.map((measure) => t(`unjudged.${measure}`));

/** Empty if the grade leaves nothing out. */
export const describeUnjudged = (landing: Landing, locale: Locale): string =>
  landing.unjudged.length
    ? locale.t('movement.unjudged', { measures: commaList(unjudgedNames(landing, locale), locale) })
    : '';

/** "full stop, grade B (firm)" */
export function describeOutcome(movement: Movement, locale: Locale): string {
  const named = movementName(movement, locale);
  if (!isLanding(movement)) return named;
  const remarks = [commaList(faultNames(movement, locale), locale), describeUnjudged(movement, locale)];
  return locale.t('movement.graded', { named, grade: movement.grade }) + inBrackets(remarks, locale);
}

export const describeMovement = (replay: Replay, movement: Movement, locale: Locale): string =>
  `${nameOf(replay, movement.aircraft, locale)}: ${describeOutcome(movement, locale)}`;

export const describeGate = (replay: Replay, { aircraft, number, split }: GatePass, locale: Locale): string =>
  locale.t(split === null ? 'gate.first' : 'gate.later', {
    name: nameOf(replay, aircraft, locale),
    number,
    split: split?.toFixed(2),
  });
