import { stemOf } from '../formats/endings';
import type { Appearance } from '../logbook/people';
import { dateOf } from '../logbook/dates';
import type { DeathCause, MatchRecord } from '../logbook/record';
import { LEAST_MATCHES, linksOf, type Trend } from '../logbook/trends';
import { formatStation } from './formation';
import { commaList, type Locale } from './locale';
import { formatNumber, formatTime } from './units';

export const personName = (name: string, { t }: Locale): string => name || t('logbook.unnamed');

export const mapName = ({ field }: MatchRecord, { t }: Locale): string =>
  field?.replaceAll('_', ' ') ?? t('name.noMap');

/** A match of several files has no one file to be named after. */
export const matchTitle = (match: MatchRecord, locale: Locale): string =>
  match.title ||
  (match.files.length > 1 ? locale.t('name.matchOn', { map: mapName(match, locale) }) : stemOf(match.files[0]));

/** "2027-01-05 Cup final" */
export const matchLabel = (match: MatchRecord, locale: Locale): string =>
  `${dateOf(match)} ${matchTitle(match, locale)}`;

/** "9–7 · BLUE v RED"; for a flight with no kills, its landings' grades, or that it flew formation. */
export function describeMatchResult({ teams, pilots }: MatchRecord, locale: Locale): string {
  if (teams.some(({ kills }) => kills)) {
    return `${teams.map(({ kills }) => kills).join('–')} · ${teams.map(({ name }) => name).join(locale.t('logbook.versus'))}`;
  }
  const grades = pilots
    .flatMap(({ landings }) => landings)
    .sort((a, b) => a.time - b.time)
    .map(({ grade }) => grade);
  const destroyed = pilots.reduce((sum, { groundKills }) => sum + groundKills, 0);
  return commaList(
    [
      destroyed && locale.t('logbook.destroyed', { count: destroyed }),
      pilots.some(({ formations }) => formations.length) && locale.t('logbook.formation'),
      grades.length &&
        locale.t('logbook.landings', {
          count: grades.length,
          grades: grades.slice(0, 8).join(' ') + (grades.length > 8 ? ' …' : ''),
        }),
    ],
    locale,
  );
}

export const trendTitle = ({ measure, weapon }: Trend, { t }: Locale): string => t(`trend.${measure}`, { weapon });

export function formatTrendValue({ measure }: Trend, value: number, locale: Locale): string {
  if (measure === 'hits' || measure === 'reach') return `${formatNumber(100 * value)}%`;
  return measure === 'survival'
    ? formatTime(value, 0)
    : measure === 'spread'
      ? formatStation(value, locale)
      : formatNumber(value, 2);
}

/** A rate, with the counts that it comes from. */
export const describeFigure = (
  trend: Trend,
  { total, count }: { total: number; count: number },
  locale: Locale,
): string =>
  locale.t(`figure.${trend.measure}`, {
    value: formatTrendValue(trend, total / count, locale),
    total,
    count,
    time: formatTime(count, 0),
  });

export const describeDirection = ({ direction, points }: Trend, { t }: Locale): string =>
  t(`direction.${direction}`, { count: points.length, least: LEAST_MATCHES });

export const DEATH_MARKS: Record<DeathCause, string> = {
  missile: 'M',
  guns: 'G',
  ground: 'S',
  collision: 'C',
  crash: 'X',
};

/** "missile 12, guns 3. Flared against 5 of 12 missiles." */
export function describeDeaths(history: Appearance[], locale: Locale): string {
  const deaths = linksOf(history, (record) => record.deaths);
  const causes = [...Map.groupBy(deaths, ({ cause }) => cause)].sort((a, b) => b[1].length - a[1].length);
  const missiles = deaths.filter(({ flared }) => flared !== null);
  return locale.t('logbook.deathCounts', {
    causes: commaList(
      causes.map(
        ([cause, { length }]) => `${locale.t(`cause.${cause}`)} (${DEATH_MARKS[cause]}) ${formatNumber(length)}`,
      ),
      locale,
    ),
    missiles: missiles.length,
    flared: missiles.filter(({ flared }) => flared).length,
  });
}

/** "A 12, B 3" */
export function describeGrades(history: Appearance[], locale: Locale): string {
  const grades = Map.groupBy(
    linksOf(history, ({ landings }) => landings),
    ({ grade }) => grade,
  );
  return commaList(
    [...grades.keys()].sort().map((grade) => `${grade} ${formatNumber(grades.get(grade)?.length ?? 0)}`),
    locale,
  );
}
