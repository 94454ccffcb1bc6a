import { stringify } from 'csv-stringify/sync';
import { allFlown, historyOf, type Appearance, type Person } from '../logbook/people';
import { dateOf } from '../logbook/dates';
import type { MatchRecord } from '../logbook/record';
import { headToHead, linksOf, trendsOf, type Rivalry, type Trend } from '../logbook/trends';
import type { Locale } from '../text/locale';
import {
  DEATH_MARKS,
  describeDeaths,
  describeDirection,
  describeFigure,
  describeGrades,
  describeMatchResult,
  formatTrendValue,
  mapName,
  matchLabel,
  matchTitle,
  personName,
  trendTitle,
} from '../text/logbook';
import { tableColumns, tallyCells, tallyColumns, type TextTable } from '../text/tables';
import { formatTime } from '../text/units';
import { CSV_OPTIONS, SCORED_WEAPONS } from './csv';
import { htmlPage, table } from './html';
import { markup, type Content } from './markup';
import { TREND_BOX, trendChart } from './trend-chart';

/** What a logbook's exports are made from. */
export interface LogbookSubject {
  matches: MatchRecord[];
  people: Person[];
  locale: Locale;
}

const meanOf = (values: number[]): number | null =>
  values.length ? values.reduce((sum, value) => sum + value) / values.length : null;

/** The figures of one pilot in one match that are not in its tally. */
export function figuresOf(appearance: Appearance): Record<string, number | string | null> {
  const { records } = appearance;
  const deaths = records.flatMap((record) => record.deaths);
  const spread = trendsOf([appearance]).find(({ measure }) => measure === 'spread');
  return {
    ...Object.fromEntries(
      Object.keys(DEATH_MARKS).map((cause) => [
        `${cause}Deaths`,
        deaths.filter((death) => death.cause === cause).length,
      ]),
    ),
    flaredDeaths: deaths.filter(({ flared }) => flared).length,
    meanSurvival: meanOf(deaths.map(({ survived }) => survived)),
    meanShareOfReach: meanOf(records.flatMap(({ launches }) => launches.map(({ share }) => share))),
    landingGrades: linksOf([appearance], ({ landings }) => landings)
      .map(({ grade }) => grade)
      .join(''),
    formationSpread: spread ? spread.total / spread.count : null,
  };
}

/** One row for each pilot and match. UTF-8 with a byte-order mark, without which Excel garbles names. */
export function logbookCsv({ matches, people, locale }: LogbookSubject): string {
  const rows = people
    .flatMap(({ name, history }) => history.map((appearance) => ({ name, appearance })))
    .sort((a, b) => a.appearance.match - b.appearance.match)
    .map(({ name, appearance }) => {
      const { match: place, records, weapons, ...tally } = appearance;
      const match = matches[place];
      return {
        pilot: personName(name, locale),
        flewAs: [...new Set(records.map((record) => record.name))].join(' / '),
        number: place + 1,
        match: matchTitle(match, locale),
        date: dateOf(match),
        map: match.field,
        team: [...new Set(records.map(({ iff }) => match.teams.find((team) => team.iff === iff)?.name))].join(' / '),
        ...tally,
        ...Object.fromEntries(
          SCORED_WEAPONS.flatMap((weapon) =>
            (['hits', 'shots'] as const).map((count) => [`${weapon} ${count}`, weapons[weapon]?.[count] ?? 0]),
          ),
        ),
        ...figuresOf(appearance),
      };
    });
  return stringify(rows, { ...CSV_OPTIONS, header: true, bom: true });
}

export const peopleTable = ({ people, locale }: LogbookSubject): TextTable => ({
  columns: [...tableColumns(['pilot', 'matches>'], locale), ...tallyColumns(locale)],
  rows: people.map((person) => [personName(person.name, locale), person.history.length, ...tallyCells(person)]),
});

function chartOf(trend: Trend, { matches, locale }: LogbookSubject): Content {
  const { most, dots, line } = trendChart(trend);
  const { width, height, left, right, top, bottom } = TREND_BOX;
  const circles = dots.map(
    ({ x, y, radius, point }) =>
      markup`<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius.toFixed(1)}"><title>${matchLabel(matches[point.match], locale)}: ${describeFigure(trend, point, locale)}</title></circle>`,
  );
  return markup`<figure><figcaption><b>${trendTitle(trend, locale)}</b> ${describeFigure(trend, trend, locale)}</figcaption>
<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${trendTitle(trend, locale)}"><path d="M${left} ${top}H${right}M${left} ${bottom}H${right}"/>
<text x="${left - 4}" y="${top + 3}">${formatTrendValue(trend, most, locale)}</text><text x="${left - 4}" y="${bottom + 3}">0</text>
${line && markup`<line x1="${line.x1}" y1="${line.y1}" x2="${line.x2}" y2="${line.y2}"/>`}${circles}</svg><p>${describeDirection(trend, locale)}</p></figure>`;
}

const MOST_ON_BOARD = 100;

function sectionOf(history: Appearance[], rivalries: Rivalry[], subject: LogbookSubject): Content {
  const { locale } = subject;
  const { t } = locale;
  const landings = linksOf(history, (record) => record.landings).slice(-MOST_ON_BOARD);
  return markup`<div class="charts">${trendsOf(history).map((trend) => chartOf(trend, subject))}</div>
${history.some(({ records }) => records.some(({ deaths }) => deaths.length)) && markup`<h3>${t('logbook.deaths')}</h3><p>${describeDeaths(history, locale)}</p>`}
${landings.length > 0 && markup`<h3>${t('logbook.grades')}</h3><p>${describeGrades(history, locale)}</p><p>${landings.map(({ grade }) => markup`<i class="grade${grade}">${grade}</i> `)}</p>`}
${rivalries.length > 0 && markup`<h3>${t('logbook.headToHead')}</h3><p>${rivalries.map(({ name, won, lost }) => `${personName(name, locale)} ${won}–${lost}`).join(t('list.comma'))}</p>`}`;
}

const STYLE = `.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(280px,1fr));gap:12px 24px}figure{margin:0;font-size:13px}
figure path{stroke:var(--rule)}figure text{fill:var(--dim);font-size:10px;text-anchor:end}circle{fill:#56b4ff;opacity:.85}line{stroke:var(--accent);stroke-width:1.5}
i{display:inline-block;width:22px;border-radius:3px;color:#0e1217;font-style:normal;font-weight:700;text-align:center}
.gradeA{background:#5fd48a}.gradeB{background:#c5e06a}.gradeC{background:#ffc857}.gradeD{background:#ff9b57}.gradeF{background:#ff8fa3}`;

/** One HTML file, with no script and nothing to fetch. It holds no path. */
export function logbookPage(subject: LogbookSubject): string {
  const { matches, people, locale } = subject;
  const { t } = locale;
  const rivalries = headToHead(matches, people);
  const listed = table({
    columns: tableColumns(['date', 'match', 'map', 'length>', 'result'], locale),
    rows: matches
      .toReversed()
      .map((match) => [
        dateOf(match),
        matchTitle(match, locale),
        mapName(match, locale),
        formatTime(match.seconds, 0),
        describeMatchResult(match, locale),
      ]),
  });
  const body = markup`<h1>${t('logbook.title')}</h1><p>${t('logbook.counts', { matches: matches.length, pilots: people.length })}</p>
<section><h2>${t('table.pilots')}</h2>${table(peopleTable(subject))}</section>
<h2>${t('logbook.squadron')}</h2>${sectionOf(historyOf(allFlown(matches)), [], subject)}
${people.map((person) => markup`<details><summary>${personName(person.name, locale)}</summary>${person.aliases.length > 1 && markup`<p>${person.aliases.join(t('list.comma'))}</p>`}${sectionOf(person.history, rivalries.get(person) ?? [], subject)}</details>\n`)}
<section><h2>${t('logbook.flights')}</h2>${listed}</section>`;
  return htmlPage({ title: t('logbook.title'), locale, style: STYLE }, body).text;
}
