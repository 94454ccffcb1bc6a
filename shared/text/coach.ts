import type { ClockPosition, DeathReport, GunDeath, MissileDeath } from '../analysis/coach/death-report';
import { bestSave, type FlareSave } from '../analysis/coach/flare-saves';
import type { ShotReport } from '../analysis/coach/shot-report';
import type { Replay } from '../model/replay/model';
import { commaList, type Locale } from './locale';
import { nameOf } from './names';
import { formatIn, formatNumber, formatTime, UNITS } from './units';

export type Fact = [name: string, value: string];

const seconds = (value: number): string => formatNumber(value, 1);

/** Under a mile, in feet or metres. */
export function formatRange(metres: number, { units }: Locale): string {
  const { altitude, distance } = UNITS[units];
  return formatIn(metres, metres * distance.factor < 1 ? altitude : distance);
}

const describePosition = ({ range, clock, height }: ClockPosition, locale: Locale): string =>
  locale.t('death.position', { range: formatRange(range, locale), clock, height });

/** "any time from 1.8 to 7.2 s after launch" */
export function describeSave({ from, to }: FlareSave, { t }: Locale): string {
  const values = { from: seconds(Math.abs(from)), to: seconds(Math.abs(to)) };
  if (to <= 0) return t('save.beforeLaunch');
  return t(from === to ? 'save.once' : from <= 0 ? 'save.until' : 'save.between', values);
}

function missileFacts(replay: Replay, facts: MissileDeath, locale: Locale): Fact[] {
  const { t, units } = locale;
  const { warning, flaresDropped, flaresLeft, breakAfter, peakG, iasAtLaunch, iasAtHit, otherThreats } = facts;
  const { speed } = UNITS[units];
  const times = commaList(flaresDropped.slice(0, 4).map(seconds), locale) + (flaresDropped.length > 4 ? '…' : '');
  return [
    [t('death.launch'), describePosition(facts, locale)],
    [t('death.warning'), t('death.seconds', { seconds: seconds(warning) })],
    [
      t('death.flaresDropped'),
      flaresDropped.length ? t('death.dropped', { count: flaresDropped.length, times }) : t('death.none'),
    ],
    [t('death.flaresLeft'), flaresLeft === null ? t('death.unknown') : String(flaresLeft)],
    [
      t('death.break'),
      breakAfter === null
        ? t('death.never')
        : breakAfter
          ? t('death.afterLaunch', { seconds: seconds(breakAfter) })
          : t('death.alreadyTurning'),
    ],
    [t('column.peakG'), peakG.toFixed(1)],
    [t('death.speed'), `${formatNumber(iasAtLaunch * speed.factor)} → ${formatIn(iasAtHit, speed)}`],
    [
      t('death.otherThreats'),
      commaList(
        [...new Set(otherThreats)].map((id) => nameOf(replay, id, locale)),
        locale,
      ) || t('death.none'),
    ],
  ];
}

function gunFacts(time: number, facts: GunDeath, locale: Locale): Fact[] {
  const { t, units } = locale;
  const { behindSince, energy } = facts;
  const signed = (metres: number): string => `${metres > 0 ? '+' : ''}${formatIn(metres, UNITS[units].altitude)}`;
  return [
    [t('death.attacker'), describePosition(facts, locale)],
    [
      t('death.behind'),
      behindSince === null
        ? t('death.never')
        : t('death.since', { time: formatTime(behindSince, 0), seconds: Math.round(time - behindSince) }),
    ],
    [t('death.energy'), `${signed(energy.start)} → ${signed(energy.end)}`],
  ];
}

export const deathFacts = (replay: Replay, { time, facts }: DeathReport, locale: Locale): Fact[] =>
  facts.kind === 'missile' ? missileFacts(replay, facts, locale) : gunFacts(time, facts, locale);

/** One sentence, from the report's own facts. */
export function describeFinding(replay: Replay, { finding, facts, by, time }: DeathReport, locale: Locale): string {
  const { t } = locale;
  const common = { by: nameOf(replay, by, locale), range: formatRange(facts.range, locale), clock: facts.clock };
  if (facts.kind === 'guns') {
    const { behindSince, energy } = facts;
    return t(`finding.${finding}`, {
      ...common,
      seconds: Math.round(time - (behindSince ?? time)),
      hadLess: energy.end < 0,
    });
  }
  const save = bestSave(facts.flareSaves ?? []);
  return t(`finding.${finding}`, {
    ...common,
    when: save && describeSave(save, locale),
    dropped: facts.flaresDropped.length,
    isStockKnown: facts.flaresLeft !== null,
    reach: formatRange(facts.turnAwayRange ?? 0, locale),
    seconds: seconds(facts.warning),
  });
}

/** Where a launch lay among its ranges. */
export function describeReach({ range, minRange, maxRange, turnAwayRange }: ShotReport, { t }: Locale): string {
  if (maxRange === null) return t('reach.none');
  if (range < (minRange ?? 0)) return t('reach.tooClose');
  return t(range > maxRange ? 'reach.tooFar' : range > (turnAwayRange ?? 0) ? 'reach.escapable' : 'reach.inside');
}

export const describeLock = ({ lock, offBoresight }: ShotReport, { t }: Locale): string =>
  lock ? t(`lock.${lock}`, { degrees: Math.round(offBoresight) }) : '';
