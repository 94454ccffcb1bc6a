import type { Debrief, Evidence, Fate, Loss, Ruling } from '../analysis/debrief';
import { byTime } from '../model/collections';
import type { MessageCode } from '../model/message';
import type { Replay } from '../model/replay/model';
import { commaList, inBrackets, type Locale } from './locale';
import { nameOf } from './names';
import { formatTime } from './units';

export const withWeapon = ({ weapon }: Pick<Fate, 'weapon'>, { t }: Locale): string =>
  weapon ? t('loss.withWeapon', { weapon }) : '';

/** "ruling: kill voided, spawn kill" */
export const describeRuling = ({ decision, reason }: Ruling, locale: Locale): string =>
  commaList([locale.t(`ruling.${decision}`), reason], locale);

/** What a reader must know besides who and with what, in brackets. */
export function remarksOn(loss: Pick<Loss, 'teamKill' | 'ruling' | 'confirmedByVictim'>, locale: Locale): string {
  const { teamKill, ruling, confirmedByVictim } = loss;
  const { t } = locale;
  return inBrackets(
    [teamKill && t('loss.teamKill'), ruling ? describeRuling(ruling, locale) : !confirmedByVictim && t('loss.hearsay')],
    locale,
  );
}

/** Follows a pilot's name: "shot down by Viper 1 with AIM9". */
export function describeFate(replay: Replay, fate: Fate, locale: Locale): string {
  const { t } = locale;
  if (fate.kind === 'left') return t(fate.underFire ? 'fate.leftUnderFire' : 'fate.left');
  const values = { by: nameOf(replay, fate.by, locale), with: withWeapon(fate, locale) };
  return (
    t(fate.kind === 'shot-down' && fate.by ? 'fate.shotDownBy' : `fate.${fate.kind}`, values) + remarksOn(fate, locale)
  );
}

export function describeEvidence(replay: Replay, evidence: Evidence, locale: Locale): string {
  const { code, object = null, time = 0, firedAt = 0, secondsBefore = 0, range = 0, ...rest } = evidence;
  return locale.t(`evidence.${code}`, {
    ...rest,
    name: nameOf(replay, object, locale),
    time: formatTime(time),
    firedAt: formatTime(firedAt),
    secondsBefore: secondsBefore.toFixed(1),
    range: Math.round(range),
  });
}

function lossCode({ kind, by, collidedWith }: Loss): MessageCode {
  if (kind === 'crashed' || kind === 'collided') return `loss.${kind}`;
  if (collidedWith && !by) return 'loss.rammed';
  if (kind === 'destroyed') return by ? 'loss.destroyedBy' : 'loss.destroyed';
  return by ? 'loss.shotDownBy' : 'loss.shotDown';
}

export const describeLoss = (replay: Replay, loss: Loss, locale: Locale): string =>
  locale.t(lossCode(loss), {
    victim: nameOf(replay, loss.victim, locale),
    by: nameOf(replay, loss.by ?? loss.collidedWith ?? null, locale),
    with: withWeapon(loss, locale),
  }) + remarksOn(loss, locale);

/** Why one of a debrief's `uncounted` is not counted. */
export function whyUncounted({ ruling }: Loss, { t }: Locale): string {
  if (!ruling) return t('uncounted.unconfirmed');
  return t(ruling.decision === 'credit' ? 'uncounted.upheld' : 'uncounted.voided');
}

export const describeUncounted = (replay: Replay, loss: Loss, locale: Locale): string =>
  `${whyUncounted(loss, locale)}: ${describeLoss(replay, { ...loss, confirmedByVictim: true }, locale)}`;

/** Every ruling in words, whether it counts a loss or not. In time order. */
export function describeRulings(
  replay: Replay,
  { losses, uncounted }: Debrief,
  locale: Locale,
): { time: number; text: string }[] {
  const worded = (some: Loss[], describe: typeof describeLoss): { time: number; text: string }[] =>
    some.filter(({ ruling }) => ruling).map((loss) => ({ time: loss.time, text: describe(replay, loss, locale) }));
  return [...worded(losses, describeLoss), ...worded(uncounted, describeUncounted)].sort(byTime);
}
