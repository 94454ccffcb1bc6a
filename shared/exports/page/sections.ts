// The parts of a shared page that can be read without its player.
import { listed } from '../../analysis/movements/types';
import type { PilotScore, Scores } from '../../analysis/scores';
import type { Story } from '../../analysis/story/story';
import { isIn } from '../../model/collections';
import { isAircraftId, type ObjectId, type ReplayObject } from '../../model/replay/model';
import { displayName, flewAs, pilotsOf } from '../../model/replay/pilots';
import { isPresent } from '../../model/replay/pose';
import { teamOf } from '../../model/replay/teams';
import { weatherAt, weatherHistory } from '../../model/replay/weather';
import { teamNamesOf } from '../../notes/details';
import { isRecorded, type Bookmark } from '../../notes/entries';
import { findRef } from '../../notes/refs';
import { describeFinding } from '../../text/coach';
import { describeFormation } from '../../text/formation';
import { adviceSentences } from '../../text/landing-coach';
import { commaList } from '../../text/locale';
import { logOf } from '../../text/log';
import { describeLoss, describeRulings, describeUncounted } from '../../text/losses';
import { describeOutcome } from '../../text/movements';
import { describeWeapons } from '../../text/shots';
import { describeSupport } from '../../text/sources';
import { describeEngagement, describeMoment, describeSides, formatSpan } from '../../text/story';
import { movementTable, shotTable, tableColumns, type TextTable } from '../../text/tables';
import { formatIn, formatTime, UNITS } from '../../text/units';
import { describeClouds, describeLayers, describeWind } from '../../text/weather';
import { table } from '../html';
import { markup, type Content } from '../markup';
import type { ExportSubject, PageOptions } from '../subject';
import { hashOfLink, type PageLink, type PageReports } from './content';
import { trackMap } from './track-map';

/** Of a longer list, the rest is folded. */
const UNFOLDED = 10;
/** An agenda item's map shows so many seconds before and after it. */
const MAP_SECONDS = 12;

export class Sections {
  constructor(
    private readonly subject: ExportSubject,
    private readonly options: PageOptions,
    private readonly reports: PageReports,
  ) {}

  story({ moments, engagements }: Story): Record<'Moments' | 'Engagements' | 'Formations', Content> {
    const { replay, debrief, details, from, to, locale } = this.subject;
    const teamNames = teamNamesOf(replay, details);
    const overlaps = ({ start, end }: { start: number; end: number }): boolean => end >= from && start <= to;
    return {
      Moments: this.list(
        moments
          .filter(isIn(this.subject))
          .map((moment) => this.line({ time: moment.time }, describeMoment(replay, moment, locale))),
      ),
      Engagements: this.list(
        engagements
          .filter(overlaps)
          .map((one) =>
            this.line(
              { time: one.start },
              describeEngagement(replay, one, teamNames, locale),
              describeSides(replay, one, locale),
            ),
          ),
      ),
      Formations: this.list(
        debrief.formations
          .filter(overlaps)
          .map((one) =>
            this.line({ time: one.start, object: one.wingmen[0].aircraft }, describeFormation(replay, one, locale)),
          ),
      ),
    };
  }

  agenda(): Content {
    const { notes, from, to } = this.subject;
    const items = notes
      .filter((note) => isRecorded({ start: from, end: to }, note))
      .map((note) => this.agendaItem(note));
    return items.length > 0 && markup`<div class="agenda">${items}</div>`;
  }

  scoreboard({ teams, pilots }: Scores): Content {
    const { replay, details, locale } = this.subject;
    const rows = teams.flatMap((team) => {
      const { colour, mark } = teamOf(team);
      const name = markup`<b class="team" style="color:${colour}">${mark} ${teamNamesOf(replay, details)[team.iff]}</b>`;
      return [{ ...team, name }, ...pilots.filter(({ iff }) => iff === team.iff)];
    });
    const counts = (['kills', 'groundKills', 'teamKills', 'losses', 'sorties'] as const).filter(
      (count) => !/[a-z]Kills/.test(count) || teams.some((team) => team[count]),
    );
    const HEADINGS = {
      kills: 'kills>',
      groundKills: 'ground>',
      teamKills: 'ownTeam>',
      losses: 'lost>',
      sorties: 'sorties>',
    } as const;
    return table({
      columns: tableColumns(['pilot', ...counts.map((count) => HEADINGS[count])], locale),
      rows: rows.map((score) => [score.name, ...counts.map((count) => score[count])]),
    });
  }

  rulings(): Content {
    const { replay, debrief, locale } = this.subject;
    return this.list(
      describeRulings(replay, debrief, locale)
        .filter(isIn(this.subject))
        .map(({ time, text }) => this.line({ time }, text)),
      Infinity,
    );
  }

  weather(): Content {
    const { replay, from, locale } = this.subject;
    const { wind, visibility, layers, night } = weatherAt(weatherHistory(replay), from);
    const opening = locale.t('report.openingWeather', {
      night,
      wind: describeWind(wind, locale),
      visibility: formatIn(visibility, UNITS[locale.units].distance),
      layers: commaList([describeLayers(layers, locale), ...describeClouds(replay.clouds, locale)], locale),
    });
    return this.list([this.line({ time: from }, opening), ...this.logged('wind', 'visibility', 'clouds', 'light')]);
  }

  chat(): Content {
    return this.options.withChat && this.list(this.logged('chat'));
  }

  pilots({ pilots }: Scores): Content {
    return pilots.length > 0 && pilots.map((score) => this.pilot(score));
  }

  /** The long lists. */
  tables(): Record<'Kills' | 'Shots' | 'Landings', Content> {
    const { replay, debrief, match, locale } = this.subject;
    const within = isIn(this.subject);
    const kills = [
      ...debrief.losses
        .filter(within)
        .map((loss, i) => ({ loss, number: i + 1, text: describeLoss(replay, loss, locale) })),
      ...debrief.uncounted
        .filter(within)
        .map((loss) => ({ loss, number: '–', text: describeUncounted(replay, loss, locale) })),
    ];
    const shots = debrief.shots.filter(within);
    const movements = listed(debrief.movements.filter(within));
    const linked = ({ columns, rows }: TextTable, links: PageLink[]): Content =>
      table({ columns, rows: rows.map(([time, ...rest], i) => [this.link(links[i], time), ...rest]) });
    return {
      Kills: this.list(
        kills.map(({ loss, number, text }) =>
          this.line(
            { time: loss.time, object: loss.victim },
            `${number}. ${text}`,
            describeSupport(match, loss, locale),
          ),
        ),
        Infinity,
      ),
      Shots: linked(
        shotTable(replay, shots, locale),
        shots.map(({ time, shooter }) => ({ time, object: shooter })),
      ),
      Landings: linked(
        movementTable(replay, movements, locale),
        movements.map(({ time, aircraft }) => ({ time, object: aircraft })),
      ),
    };
  }

  private link(target: PageLink, text: Content = formatTime(target.time ?? 0, 0)): Content {
    return this.options.player ? markup`<a href="${hashOfLink(target)}">${text}</a>` : markup`<time>${text}</time>`;
  }

  private line(target: PageLink, text: string, remark = ''): Content {
    return markup`<li>${this.link(target)}<span>${text}${remark && markup`<small>${remark}</small>`}</span></li>\n`;
  }

  private list(lines: Content[], unfolded = UNFOLDED): Content {
    const [first, rest] = [lines.slice(0, unfolded), lines.slice(unfolded)];
    const more = this.subject.locale.t('report.more', { count: rest.length });
    return (
      first.length > 0 &&
      markup`<ul>${first}</ul>${rest.length > 0 && markup`<details><summary>${more}</summary><ul>${rest}</ul></details>`}`
    );
  }

  private logged(...kinds: string[]): Content[] {
    const { replay, locale } = this.subject;
    return logOf(replay, null, locale)
      .filter((entry) => isIn(this.subject)(entry) && kinds.includes(entry.kind) && !entry.changesNothing)
      .map(({ time, text }) => this.line({ time }, text));
  }

  private agendaItem(note: Bookmark): Content {
    const { replay, locale } = this.subject;
    const { id, time, end, text, strokes } = note;
    const named = [note.subject, note.second, ...(note.group ?? [])].flatMap((ref) => findRef(replay, ref, time) ?? []);
    const objects: ReplayObject[] = named.length
      ? [...new Set(named)]
      : replay.aircraft.filter((sortie) => isPresent(sortie, time));
    const picture = this.options.pictures.get(id);
    const caption = text || commaList([...new Set(named.map(displayName))], locale) || locale.t('note.untitled');
    const drawn = picture
      ? markup`<img alt="${caption}" src="${picture}">`
      : trackMap(this.subject, { time, from: time - MAP_SECONDS, to: end ?? time + MAP_SECONDS / 2, objects });
    // A drawing fits the camera's picture, and would mislead on a map.
    const remark =
      !picture &&
      strokes.length > 0 &&
      locale.t('report.drawing', { texts: strokes.flatMap((stroke) => stroke.text ?? []).join(' / ') || 'none' });
    const when = this.link({ time, note: id }, end === null ? formatTime(time, 0) : formatSpan(time, end));
    return markup`<figure>${drawn}<figcaption>${when} ${caption}${remark && markup`<small>${remark}</small>`}</figcaption></figure>\n`;
  }

  private pilot(score: PilotScore): Content {
    const { replay, debrief, locale } = this.subject;
    const { t } = locale;
    const pilot = pilotsOf(replay).find(({ key }) => key === score.key);
    const isOwn = (id: ObjectId): boolean => pilot !== undefined && flewAs(pilot, id);
    const deaths = debrief.losses
      .filter((loss) => isIn(this.subject)(loss) && isAircraftId(loss.victim) && isOwn(loss.victim))
      .map((loss) => {
        const report = this.reports.deaths.find(({ victim }) => victim === loss.victim);
        return {
          time: loss.time,
          line: this.line(
            { time: loss.time, object: loss.victim },
            describeLoss(replay, loss, locale),
            report && describeFinding(replay, report, locale),
          ),
        };
      });
    const landings = this.reports.landings
      .filter(({ landing }) => isOwn(landing.aircraft))
      .map((report) => {
        const { time, aircraft } = report.landing;
        return {
          time,
          line: this.line(
            { time, object: aircraft },
            describeOutcome(report.landing, locale),
            adviceSentences(report, locale).join(' '),
          ),
        };
      });
    const { colour, mark } = teamOf(score);
    const victims = commaList(
      score.victims.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)),
      locale,
    );
    const facts = [
      t('report.flown', { aloft: formatTime(score.timeAloft, 0), g: score.peakG.toFixed(1) }),
      describeWeapons(score) && `${t('column.hitsOverShots')}: ${describeWeapons(score)}`,
      victims && `${t('column.shotDown')}: ${victims}`,
    ];
    return markup`<details><summary><span class="team" style="color:${colour}">${mark}</span> ${score.name} <small>${t('pilot.tally', { kills: score.kills, losses: score.losses, sorties: score.sorties })}</small></summary>
${facts.map((fact) => fact && markup`<p>${fact}</p>`)}${this.list(
      [...deaths, ...landings].sort((a, b) => a.time - b.time).map(({ line }) => line),
      Infinity,
    )}</details>\n`;
  }
}
