import type { LandingReport } from '#shared/analysis/coach/landing-report';
import { limitsFor } from '#shared/analysis/movements/grade';
import { isLanding, type Landing, type Movement } from '#shared/analysis/movements/types';
import { andList, type Locale } from '#shared/text/locale';
import { unjudgedNames } from '#shared/text/movements';
import { formatBearing, formatIn, formatNumber, UNITS, type Unit } from '#shared/text/units';
import { t } from '../../stores/settings';

type Fact = [name: string, value: string];

type Side = 'below' | 'above' | 'short' | 'past' | 'left' | 'right' | 'fromLeft' | 'fromRight';

const DEGREES: Unit = { symbol: '°', factor: 1, decimals: 0 };

function sided(value: number, unit: Unit, negative: Side, positive: Side): string {
  const size = formatIn(Math.abs(value), unit);
  return size === formatIn(0, unit) ? size : t(`side.${value < 0 ? negative : positive}`, { size });
}

function landingFacts({ deck, sinkRate, bounces, thresholdHeight, pastThreshold }: Landing, locale: Locale): Fact[] {
  const { climb, altitude } = UNITS[locale.units];
  const edge = t(deck ? 'landing.ramp' : 'landing.threshold');
  const facts: (Fact | false)[] = [
    [bounces ? t('landing.hardestSink') : t('landing.sink'), formatIn(sinkRate, climb)],
    bounces > 0 && [t('landing.bounces'), String(bounces)],
    thresholdHeight !== null && [t('landing.wheels', { edge }), sided(thresholdHeight, altitude, 'below', 'above')],
    pastThreshold !== null && [t('landing.touchdown', { edge }), sided(pastThreshold, altitude, 'short', 'past')],
  ];
  return facts.filter((fact) => fact !== false);
}

export function factsOf(movement: Movement, locale: Locale): Fact[] {
  const { speed, wind, altitude } = UNITS[locale.units];
  if (movement.kind === 'go-around') return [[t('landing.lowest'), formatIn(movement.lowest, altitude)]];
  const { ias, groundSpeed, headwind, crosswind, offset, course, deck } = movement;
  const centreline: Fact[] =
    offset === null ? [] : [[t('landing.centreline'), sided(offset, altitude, 'left', 'right')]];
  return [
    ...(isLanding(movement)
      ? landingFacts(movement, locale)
      : [[t('landing.roll'), formatIn(movement.groundRoll, altitude)] as Fact]),
    ...centreline,
    [t('channel.ias'), formatIn(ias, speed)],
    [deck ? t('landing.deckSpeed') : t('channel.groundSpeed'), formatIn(groundSpeed, speed)],
    [t('landing.course'), formatBearing(course)],
    [headwind < 0 ? t('landing.tailwind') : t('landing.headwind'), formatIn(Math.abs(headwind), wind)],
    [t('landing.crosswind'), sided(crosswind, wind, 'fromLeft', 'fromRight')],
  ];
}

export function touchdownFacts(
  { touchdown: { crab, bank, pitch, float }, landing }: LandingReport,
  locale: Locale,
): Fact[] {
  const floated = t('landing.floated', {
    seconds: formatNumber(float.seconds, 1),
    length: formatIn(float.metres, UNITS[locale.units].altitude),
  });
  const attitude: Fact[] = [
    [t('channel.bank'), sided(bank, DEGREES, 'right', 'left')],
    [t('channel.pitch'), formatIn(pitch, DEGREES)],
  ];
  return landing.kind === 'vertical'
    ? attitude
    : [[t('landing.crab'), sided(crab, DEGREES, 'left', 'right')], ...attitude, [t('landing.float'), floated]];
}

/** What an A takes, for a landing of this kind. */
export function ruleFor(landing: Landing, locale: Locale): string {
  const { climb, altitude } = UNITS[locale.units];
  const { sink, offset, thresholdHeight } = limitsFor(landing);
  const rolling = offset.length
    ? [
        t('landing.ruleHeight', {
          height: formatIn(thresholdHeight[0], altitude),
          edge: t(landing.deck ? 'landing.ramp' : 'landing.threshold'),
        }),
        t(landing.deck ? 'landing.ruleOffset' : 'landing.ruleOffsetAndZone', { offset: formatIn(offset[0], altitude) }),
      ]
    : [];
  return t('landing.rule', {
    conditions: andList(
      [...rolling, t('landing.ruleSink', { sink: formatIn(sink[0], climb) }), t('landing.ruleBounce')],
      locale,
    ),
  });
}

export const whyUnjudged = (landing: Landing, locale: Locale): string =>
  t(landing.deck ? 'landing.needsShip' : 'landing.needsMap', {
    measures: andList(unjudgedNames(landing, locale), locale),
  });
