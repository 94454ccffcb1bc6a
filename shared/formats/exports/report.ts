import { describeWeapons } from '../../analysis/scores';
import { movementTable, rulingTable, shotTable, type TextTable } from '../../analysis/tables';
import { scoresWithin } from '../../analysis/within';
import { describeLoss, describeSupport, describeUncounted, rulingsOf } from '../../analysis/wording';
import { isIn } from '../../collections';
import { describeLayers, logOf } from '../../replay/log';
import { teamOf } from '../../replay/teams';
import { weatherAt, weatherHistory } from '../../replay/weather';
import { formatIn, formatTime, formatWind, plural, UNITS } from '../../units';
import { markup, Markup, type Content } from './markup';
import { trackMap } from './report-map';
import { type ExportSubject, type Writer } from './subject';

const STYLE = new Markup(`
body{margin:0 auto;max-width:1040px;padding:24px 20px 60px;background:#0e1217;color:#e4eaf1;font:15px/1.45 system-ui,sans-serif}
h1{margin:0}h2{margin:36px 0 8px;font-size:19px}p{margin:4px 0;color:#97a4b4}a{color:#ffc857;margin-right:14px}
table{width:100%;border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}
th{color:#97a4b4;font-weight:400;text-align:left}th,td{padding:4px 8px;border-bottom:1px solid #222b36;vertical-align:top;white-space:pre-line}
.right{width:1%;text-align:right;white-space:nowrap}td{word-break:keep-all}section{overflow-x:auto}svg{width:100%;border-radius:8px;font-size:14px}
.number{fill:#0e1217;font-size:11px;font-weight:700;text-anchor:middle;dominant-baseline:central}
@media print{body{background:#fff;color:#000}p,th{color:#444}nav{display:none}}`);

function table({ headings, rows }: { headings: TextTable['headings']; rows: Content[][] }): Content {
  const align = (column: number): Markup => (headings[column].endsWith('>') ? markup` class="right"` : markup``);
  const head = headings.map((heading, i) => markup`<th${align(i)}>${heading.replace(/>$/, '')}</th>`);
  return (
    rows.length > 0 &&
    markup`<table><tr>${head}</tr>\n${rows.map((row) => markup`<tr>${row.map((cell, i) => markup`<td${align(i)}>${cell}</td>`)}</tr>\n`)}</table>`
  );
}

function scoreboard({ replay, debrief, from, to }: ExportSubject): Content {
  const { teams, pilots } = scoresWithin(replay, debrief, from, to);
  const rows = teams.flatMap((team) => {
    const { colour, mark, name } = teamOf(team);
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
    headings: [
      'Pilot',
      'Kills>',
      'Ground>',
      'Own team>',
      'Lost>',
      'Sorties>',
      'Aloft>',
      'Peak G>',
      'Hits/shots',
      'Shot down',
    ],
    rows,
  });
}

function kills(subject: ExportSubject): Content {
  const { replay, debrief, match } = subject;
  const losses = debrief.losses.filter(isIn(subject));
  const counted = losses.map((loss, i) => [
    i + 1,
    formatTime(loss.time),
    describeLoss(replay, loss),
    describeSupport(match, loss),
  ]);
  const uncounted = debrief.uncounted
    .filter(isIn(subject))
    .map((loss) => ['–', formatTime(loss.time), describeUncounted(replay, loss), describeSupport(match, loss)]);
  return table({ headings: ['No.>', 'Time>', 'What', 'Evidence'], rows: [...counted, ...uncounted] });
}

function weather(subject: ExportSubject): Content {
  const { replay, from, units } = subject;
  const { wind, visibility, layers, night } = weatherAt(weatherHistory(replay), from);
  const opening = `${night ? 'Night' : 'Day'}. Wind ${formatWind(wind, units)}. Visibility ${formatIn(visibility, UNITS[units].distance)}. ${describeLayers(layers, units)}.`;
  const changes = logOf(replay, null, units).filter(
    (entry) => isIn(subject)(entry) && ['wind', 'visibility', 'clouds', 'light'].includes(entry.kind),
  );
  return table({
    headings: ['Time>', 'Weather'],
    rows: [{ time: from, text: opening }, ...changes].map(({ time, text }) => [formatTime(time), text]),
  });
}

/** One HTML file, with no script and nothing to fetch. */
export const writeReport: Writer = function* (subject, out) {
  const { title, replay, debrief, match, notes, from, to, units } = subject;
  const noteRows = notes
    .filter(isIn(subject))
    .map(({ time, end, text }) => [
      formatTime(time) + (end === null ? '' : ` to ${formatTime(end)}`),
      text || 'Bookmark',
    ]);
  const sections = Object.entries({
    Scoreboard: scoreboard(subject),
    Rulings: table(rulingTable(rulingsOf(replay, debrief).filter(isIn(subject)))),
    Notes: table({ headings: ['Time>', 'Note'], rows: noteRows }),
    Map: trackMap(subject),
    Kills: kills(subject),
    Shots: table(shotTable(replay, debrief.shots.filter(isIn(subject)), units)),
    Landings: table(movementTable(replay, debrief.movements.filter(isIn(subject)), units)),
    Weather: weather(subject),
  }).filter(([, content]) => content);
  out.text(
    markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style>
<h1>${title}</h1>
<p>${replay.field?.name ?? 'No map'}, ${formatTime(from, 0)} to ${formatTime(to, 0)}, from ${plural(match.sources.length, 'file')}. Shots, fates and landings are worked out by Hotwash, not read from the replay.</p>
<nav>${sections.map(([name]) => markup`<a href="#${name}">${name}</a> `)}</nav>\n`.text,
  );
  for (const [i, [name, content]] of sections.entries()) {
    out.text(markup`<section id="${name}"><h2>${name}</h2>${content}</section>\n`.text);
    yield i / sections.length;
  }
};
