import { resultOf, storyOf } from '../../analysis/story/story';
import { scoresWithin } from '../../analysis/within';
import { isIn } from '../../model/collections';
import { teamNamesOf } from '../../notes/details';
import { formatStation } from '../../text/formation';
import { describeResult } from '../../text/story';
import { formatTime } from '../../text/units';
import { htmlPage } from '../html';
import { markup, Markup, type Content } from '../markup';
import type { ExportSubject, PageOptions } from '../subject';
import type { TextBytes } from '../text-bytes';
import { POSITION_STEP } from './codec';
import { hashOfLink } from './content';
import { payloadOf, reportsOf } from './payload';
import { Sections } from './sections';
import { NEAR_ACTION, type Tolerance } from './thinning';
import { trackMap } from './track-map';

const STYLE = `.result{color:var(--text);font-size:21px;font-weight:600}nav{margin-top:10px}nav a{display:inline-block;margin:0 14px 6px 0}
ul{margin:0;padding:0;list-style:none}li{display:flex;gap:10px;padding:5px 0;border-bottom:1px solid var(--rule);overflow-wrap:anywhere;break-inside:avoid}
li>:first-child{flex:none;font-variant-numeric:tabular-nums}time,small{color:var(--dim)}li small,figcaption small{display:block}summary small{font-weight:400}
summary h2{display:inline;font-size:17px}ul+details{border:0}#Scoreboard{max-width:640px}#Scoreboard td:first-child{overflow-wrap:anywhere}#Scoreboard th.right{white-space:normal}
.agenda{display:grid;grid-template-columns:repeat(auto-fill,minmax(300px,1fr));gap:16px}figure{margin:0}figcaption{overflow-wrap:anywhere;white-space:pre-line}
img,.map{display:block;width:100%;border-radius:8px;font-size:13px}#Map .map{max-width:800px}.cross{fill:#fff;text-anchor:middle;dominant-baseline:central}
.number{fill:#0e1217;font-size:11px;font-weight:700;text-anchor:middle;dominant-baseline:central}footer{margin-top:32px;font-size:13px}
#play{display:none;margin-top:10px;padding:9px 18px;border-radius:6px;background:var(--accent);color:var(--ground);font-weight:600;text-decoration:none}
.scripted #play{display:inline-block}.scripted .unscripted{display:none}
@media print{#play,.unscripted{display:none!important}a{color:inherit;text-decoration:none}.team{filter:brightness(.6)}.map{print-color-adjust:exact}}`;

/** A whole number of Base64 groups, and few enough to pass as arguments. */
const BASE64_CHUNK = 3 * 8192;

function writeBase64(out: TextBytes, name: string, bytes: Uint8Array): void {
  out.text(`<script type="application/gzip" class="${name}">`);
  for (let at = 0; at < bytes.length; at += BASE64_CHUNK)
    out.text(btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BASE64_CHUNK)) as string));
  out.text('</script>\n');
}

/** The debrief as one HTML file that fetches nothing. Its text comes first, so it shows while the player is still being read. */
export function* writePage(given: ExportSubject, out: TextBytes, options: PageOptions): Generator<number, void, void> {
  const { player, scenery } = options;
  const reports = yield* reportsOf(given, player !== null);
  // An add-on's coastline and hills are its maker's work too.
  const subject = scenery.map ? given : { ...given, game: { ...given.game, map: null } };
  const { title, details, replay, debrief, match, from, to, locale } = subject;
  const { t } = locale;
  const payload = player && payloadOf(subject, options, reports);
  yield 0.9;

  const sections = new Sections(subject, options, reports);
  const scores = scoresWithin(replay, debrief, from, to);
  const { Moments, Engagements, Formations } = sections.story(storyOf(replay, debrief));
  const open = {
    Scoreboard: sections.scoreboard(scores),
    Moments,
    Notes: sections.agenda(),
    Engagements,
    Formations,
    Rulings: sections.rulings(),
    Map: trackMap(subject),
    Pilots: sections.pilots(scores),
    Weather: sections.weather(),
    Chat: sections.chat(),
  };
  const named = <Name extends string>(parts: Record<Name, Content>): Name[] =>
    (Object.keys(parts) as Name[]).filter((id) => parts[id]);
  const folded = sections.tables();
  const result = describeResult(
    resultOf(replay, debrief.losses.filter(isIn(subject))),
    teamNamesOf(replay, details),
    locale,
  );
  const intro = t('report.intro', {
    map: replay.field?.name.replaceAll('_', ' ') ?? t('name.noMap'),
    from: formatTime(from, 0),
    to: formatTime(to, 0),
    files: match.sources.length,
  });
  const errorOf = ({ metres }: Tolerance): string =>
    formatStation(metres + POSITION_STEP + 0.08, { ...locale, units: 'metric' });
  const body = markup`<main id="text"><h1>${title}</h1>${result && markup`<p class="result">${result}</p>`}<p>${[details.date, intro].filter(Boolean).join(' · ')}</p>
${player && markup`<a id="play" href="${hashOfLink({})}">▶ ${t('report.play')}</a><p class="unscripted">${t('report.needsBrowser')}</p>`}
<nav>${named(open).map((id) => markup`<a href="#${id}">${t(`section.${id}`)}</a> `)}</nav>
${named(open).map((id) => markup`<section id="${id}"><h2>${t(`section.${id}`)}</h2>${open[id]}</section>\n`)}<br>
${named(folded).map((id) => markup`<details id="${id}"><summary><h2>${t(`section.${id}`)}</h2></summary><section>${folded[id]}</section></details>\n`)}
<footer><p>${t('report.derived')} ${payload && t('report.thinned', { near: errorOf(NEAR_ACTION), elsewhere: errorOf(payload.tolerance) })}</p></footer></main>
${player && markup`<div id="app" hidden></div><script>${new Markup(player.loader)}</script>`}`;
  const policy = `; img-src data:${player ? `; script-src '${player.loaderHash}' blob:` : ''}`;
  out.text(htmlPage({ title, locale, style: STYLE, policy }, body).text);
  if (!player || !payload) return;
  writeBase64(out, 'player', player.script);
  for (const part of payload.parts) writeBase64(out, 'content', part);
}
