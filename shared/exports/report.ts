import { resultOf, storyOf } from '../analysis/story/story';
import { scoresWithin } from '../analysis/within';
import { isIn } from '../model/collections';
import { teamOf } from '../model/replay/teams';
import { weatherAt, weatherHistory } from '../model/replay/weather';
import { teamNamesOf } from '../notes/details';
import { logOf } from '../text/log';
import { describeLoss, describeRulings, describeUncounted } from '../text/losses';
import { describeWeapons } from '../text/shots';
import { describeSupport } from '../text/sources';
import { describeResult, engagementTable, momentTable } from '../text/story';
import { movementTable, rulingTable, shotTable, tableColumns } from '../text/tables';
import { formatIn, formatTime, UNITS } from '../text/units';
import { describeLayers, describeWind } from '../text/weather';
import { htmlPage, table } from './html';
import { markup, type Content } from './markup';
import { trackMap } from './report-map';
import type { ExportSubject, Writer } from './subject';

const STYLE = `nav a{margin-right:14px}svg{border-radius:8px;font-size:14px}
.number{fill:#0e1217;font-size:11px;font-weight:700;text-anchor:middle;dominant-baseline:central}`;

function scoreboard({ replay, debrief, details, from, to, locale }: ExportSubject): Content {
  const { teams, pilots } = scoresWithin(replay, debrief, from, to);
  const rows = teams.flatMap((team) => {
    const { colour, mark } = teamOf(team);
    const name = teamNamesOf(replay, details)[team.iff];
    const total = { ...team, name: markup`<b style="color:${colour}">${mark} ${name}</b>`, victims: [] };
    return [total, ...pilots.filter(({ iff }) => iff === team.iff)].map((score) => {
      const victims = score.victims
        .map((victim) => (victim.count > 1 ? `${victim.name} ×${victim.count}` : victim.name))
        .join(', ');
      return [
        score.name,
        score.kills,
        score.groundKills,
        score.teamKills,
        score.losses,
        score.sorties,
        formatTime(score.timeAloft, 0),
        score.peakG.toFixed(1),
        describeWeapons(score),
        victims,
      ];
    });
  });
  return table({
    columns: tableColumns(
      ['pilot', 'kills>', 'ground>', 'ownTeam>', 'lost>', 'sorties>', 'aloft>', 'peakG>', 'hitsOverShots', 'shotDown'],
      locale,
    ),
    rows,
  });
}

function kills(subject: ExportSubject): Content {
  const { replay, debrief, match, locale } = subject;
  const losses = debrief.losses.filter(isIn(subject));
  const counted = losses.map((loss, i) => [
    i + 1,
    formatTime(loss.time),
    describeLoss(replay, loss, locale),
    describeSupport(match, loss, locale),
  ]);
  const uncounted = debrief.uncounted
    .filter(isIn(subject))
    .map((loss) => [
      '–',
      formatTime(loss.time),
      describeUncounted(replay, loss, locale),
      describeSupport(match, loss, locale),
    ]);
  return table({
    columns: tableColumns(['number>', 'time>', 'what', 'evidence'], locale),
    rows: [...counted, ...uncounted],
  });
}

function weather(subject: ExportSubject): Content {
  const { replay, from, locale } = subject;
  const { wind, visibility, layers, night } = weatherAt(weatherHistory(replay), from);
  const opening = locale.t('report.openingWeather', {
    night,
    wind: describeWind(wind, locale),
    visibility: formatIn(visibility, UNITS[locale.units].distance),
    layers: describeLayers(layers, locale),
  });
  const changes = logOf(replay, null, locale).filter(
    (entry) => isIn(subject)(entry) && ['wind', 'visibility', 'clouds', 'light'].includes(entry.kind),
  );
  return table({
    columns: tableColumns(['time>', 'weather'], locale),
    rows: [{ time: from, text: opening }, ...changes].map(({ time, text }) => [formatTime(time), text]),
  });
}

/** One HTML file, with no script and nothing to fetch. */
export const writeReport: Writer = function* (subject, out) {
  const { title, details, replay, debrief, match, notes, from, to, locale } = subject;
  const { t } = locale;
  const teamNames = teamNamesOf(replay, details);
  const story = storyOf(replay, debrief);
  const result = describeResult(resultOf(replay, debrief.losses.filter(isIn(subject))), teamNames, locale);
  const engagements = story.engagements.filter(({ start, end }) => end >= from && start <= to);
  const noteRows = notes
    .filter(isIn(subject))
    .map(({ time, end, text }) => [
      end === null ? formatTime(time) : t('span', { from: formatTime(time), to: formatTime(end) }),
      text || t('note.untitled'),
    ]);
  const contents = {
    Scoreboard: scoreboard(subject),
    Rulings: table(rulingTable(describeRulings(replay, debrief, locale).filter(isIn(subject)), locale)),
    Notes: table({ columns: tableColumns(['time>', 'note'], locale), rows: noteRows }),
    Moments: table(momentTable(replay, story.moments.filter(isIn(subject)), locale)),
    Engagements: table(engagementTable(replay, engagements, teamNames, locale)),
    Map: trackMap(subject),
    Kills: kills(subject),
    Shots: table(shotTable(replay, debrief.shots.filter(isIn(subject)), locale)),
    Landings: table(movementTable(replay, debrief.movements.filter(isIn(subject)), locale)),
    Weather: weather(subject),
  };
  const sections = (Object.keys(contents) as (keyof typeof contents)[]).filter((id) => contents[id]);
  const intro = t('report.intro', {
    map: replay.field?.name ?? t('name.noMap'),
    from: formatTime(from, 0),
    to: formatTime(to, 0),
    files: match.sources.length,
  });
  out.text(
    htmlPage(
      { title, locale, style: STYLE },
      markup`<h1>${title}</h1>
<p>${[result, details.date, intro].filter(Boolean).join(' · ')}</p>
<nav>${sections.map((id) => markup`<a href="#${id}">${t(`section.${id}`)}</a> `)}</nav>`,
    ).text,
  );
  for (const [i, id] of sections.entries()) {
    out.text(markup`<section id="${id}"><h2>${t(`section.${id}`)}</h2>${contents[id]}</section>\n`.text);
    yield i / sections.length;
  }
};
