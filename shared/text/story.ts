import { sidesOf, type Engagement } from '../analysis/story/engagements';
import type { Moment } from '../analysis/story/moments';
import type { Result } from '../analysis/story/story';
import type { ObjectId, Replay } from '../model/replay/model';
import { commaList, type Locale } from './locale';
import { nameOf } from './names';
import { tableColumns, type TextTable } from './tables';
import { formatTime } from './units';

/** "BLUE won 9–7". Empty unless teams met and one shot an aircraft down. */
export function describeResult({ teams, winner }: Result, teamNames: string[], { t }: Locale): string {
  const kills = teams.map(({ killTimes }) => killTimes.length).sort((a, b) => b - a);
  if (teams.length < 2 || !kills[0]) return '';
  const score = kills.join('–');
  return winner === null ? t('story.drawn', { score }) : t('story.won', { team: teamNames[winner], score });
}

export const formatSpan = (from: number, to: number): string => `${formatTime(from, 0)}–${formatTime(to, 0)}`;

/** One who is shot down may rejoin the same fight, and is named once. */
const pilotNames = (replay: Replay, aircraft: ObjectId[], locale: Locale): string[] => [
  ...new Set(aircraft.map((id) => nameOf(replay, id, locale))),
];

/** "2 v 1, traded 1–1" */
export function describeEngagement(
  replay: Replay,
  engagement: Engagement,
  teamNames: string[],
  locale: Locale,
): string {
  const { t } = locale;
  const { winner, losses } = engagement;
  const sides = sidesOf(replay, engagement);
  if (sides.length < 2) return t('engagement.ownTeam', { team: teamNames[sides[0].iff], lost: losses.length });
  const score = sides
    .map(({ lost }) => lost)
    .sort((a, b) => b - a)
    .join('–');
  const outcome =
    winner !== null
      ? t('story.won', { team: teamNames[winner], score })
      : losses.length
        ? t('engagement.traded', { score })
        : t('engagement.noLosses');
  return commaList(
    [sides.map(({ aircraft }) => pilotNames(replay, aircraft, locale).length).join(t('engagement.versus')), outcome],
    locale,
  );
}

/** "Viper 1, Viper 2 v Bandit 1" */
export const describeSides = (replay: Replay, engagement: Engagement, locale: Locale): string =>
  sidesOf(replay, engagement)
    .map(({ aircraft }) => commaList(pilotNames(replay, aircraft, locale), locale))
    .join(locale.t('engagement.versus'));

export function describeMoment(replay: Replay, { kind, objects }: Moment, locale: Locale): string {
  const [first, second, third] = [0, 1, 2].map((i) => nameOf(replay, objects[i] ?? null, locale));
  return locale.t(`moment.${kind}`, { first, second, third });
}

export const momentTable = (replay: Replay, moments: Moment[], locale: Locale): TextTable => ({
  columns: tableColumns(['time>', 'what'], locale),
  rows: moments.map((moment) => [formatSpan(moment.time, moment.end), describeMoment(replay, moment, locale)]),
});

export const engagementTable = (
  replay: Replay,
  engagements: Engagement[],
  teamNames: string[],
  locale: Locale,
): TextTable => ({
  columns: tableColumns(['time>', 'outcome', 'who'], locale),
  rows: engagements.map((one) => [
    formatSpan(one.start, one.end),
    describeEngagement(replay, one, teamNames, locale),
    describeSides(replay, one, locale),
  ]),
});
