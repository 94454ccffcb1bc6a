import { GATE_HEIGHT, type Call, type Deviation, type Stability } from '../analysis/coach/approach';
import type { Advice } from '../analysis/coach/landing-advice';
import type { LandingReport } from '../analysis/coach/landing-report';
import { formatRange } from './coach';
import { commaList, type Locale } from './locale';
import { formatIn, UNITS, type Unit } from './units';

/** A sink rate in feet a minute is known to about ten. */
const formatSink = (rate: number, unit: Unit): string =>
  formatIn(unit.decimals ? rate : (Math.round((rate * unit.factor) / 10) * 10) / unit.factor, unit);

function describeAdvice(advice: Advice, locale: Locale): string {
  const { altitude, distance, speed, climb } = UNITS[locale.units];
  const length = (metres: number): string => formatIn(Math.abs(metres), altitude);
  return locale.t(`advice.${advice.kind}`, {
    ...('angle' in advice && { angle: Math.round(advice.angle) }),
    ...('height' in advice && { height: length(advice.height) }),
    ...('metres' in advice && { length: length(advice.metres) }),
    ...('left' in advice && { left: length(advice.left) }),
    ...('offset' in advice && { length: length(advice.offset), side: advice.offset < 0 ? 'left' : 'right' }),
    ...('toGo' in advice && {
      toGo: advice.toGo * distance.factor < 0.15 ? formatRange(advice.toGo, locale) : formatIn(advice.toGo, distance),
    }),
    ...('sinkRate' in advice && { sink: formatSink(advice.sinkRate, climb) }),
    ...('ias' in advice && { ias: formatIn(advice.ias, speed), landingSpeed: formatIn(advice.landingSpeed, speed) }),
  });
}

/** At most three sentences. */
export function adviceSentences({ advice, landing }: LandingReport, locale: Locale): string[] {
  if (advice.length) return advice.map((one) => describeAdvice(one, locale));
  return [
    locale.t(landing.faults.length ? 'advice.unknown' : landing.unjudged.length ? 'advice.noneJudged' : 'advice.none'),
  ];
}

function describeDeviation({ kind, value }: Deviation, { t, units }: Locale): string {
  const { altitude, speed, climb } = UNITS[units];
  const size =
    kind === 'sinking'
      ? formatSink(value, climb)
      : kind === 'banked'
        ? `${Math.round(value)}°`
        : formatIn(value, kind === 'fast' || kind === 'slow' ? speed : altitude);
  return t(`deviation.${kind}`, { size });
}

export function describeStability({ verdict, deviations }: Stability, report: LandingReport, locale: Locale): string {
  const isPartial = verdict === 'stable' && !(report.lane && report.landingSpeed);
  return locale.t(`stability.${isPartial ? 'partial' : verdict}`, {
    gate: formatIn(GATE_HEIGHT, UNITS[locale.units].altitude),
    deviations: commaList(
      deviations.map((one) => describeDeviation(one, locale)),
      locale,
    ),
  });
}

/** A landing signal officer's shorthand. Brackets mean "a little", and underscores "very". */
const SHORTHAND: Partial<Record<Deviation['kind'], string>> = {
  high: 'H',
  low: 'LO',
  left: 'LUL',
  right: 'LUR',
  fast: 'F',
  slow: 'SLO',
};
const PLACE_SHORTHAND = { start: 'X', middle: 'IM', close: 'IC', ramp: 'AR' };

/** "(LO)X LOIM _LO_IC" */
export const callsInShorthand = (calls: Call[]): string =>
  calls
    .filter(({ deviations }) => deviations.length)
    .map(({ place, deviations }) => {
      const marks = deviations.map(({ kind, degree }) =>
        degree <= 1 ? `(${SHORTHAND[kind]})` : degree > 2 ? `_${SHORTHAND[kind]}_` : SHORTHAND[kind],
      );
      return marks.join('') + PLACE_SHORTHAND[place];
    })
    .join(' ');

export const describeCall = ({ deviations }: Call, locale: Locale): string =>
  commaList(
    deviations.map((one) => describeDeviation(one, locale)),
    locale,
  ) || locale.t('call.good');
