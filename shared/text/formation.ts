import { membersOf, type Formation } from '../analysis/formation/find';
import type { FormationReport, StationKeeping } from '../analysis/formation/report';
import type { Match } from '../merge/match';
import type { Replay } from '../model/replay/model';
import { andList, commaList, type Locale } from './locale';
import { nameOf } from './names';
import { formatIn, formatNumber, UNITS, type Unit } from './units';

/** Whole feet, or tenths of a metre. */
export const stationUnit = ({ units }: Locale): Unit => ({
  ...UNITS[units].altitude,
  decimals: units === 'metric' ? 1 : 0,
});

export const formatStation = (metres: number, locale: Locale): string => formatIn(metres, stationUnit(locale));

/** "−43 ±2", along one axis. */
export function formatPlace({ mean, spread }: StationKeeping, axis: number, locale: Locale): string {
  const { factor, decimals } = stationUnit(locale);
  return `${formatNumber(mean[axis] * factor, decimals)} ±${formatNumber(spread[axis] * factor, decimals)}`;
}

export const describeFormation = (replay: Replay, formation: Formation, locale: Locale): string =>
  locale.t('formation.title', { count: membersOf(formation).length, lead: nameOf(replay, formation.lead, locale) });

/** "0.4 s, 1.2 s, none"; empty if the lead's smoke did not come on. */
export const describeSmoke = ({ smoke }: StationKeeping, locale: Locale): string =>
  commaList(
    smoke.map(({ delay }) =>
      delay === null ? locale.t('formation.noSmoke') : locale.t('formation.delay', { seconds: formatNumber(delay, 1) }),
    ),
    locale,
  );

/** How far the places can be trusted, online. Empty for a flight recorded on one computer. */
export function describeTrust(replay: Replay, { sources }: Match, { copies }: FormationReport, locale: Locale): string {
  const names = andList(
    copies.map((id) => nameOf(replay, id, locale)),
    locale,
  );
  if (copies.length) return locale.t('formation.copies', { names });
  return sources.filter(({ copyOf }) => copyOf === null).length > 1 ? locale.t('formation.ownTracks') : '';
}
