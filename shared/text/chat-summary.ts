import type { Scores } from '../analysis/scores';
import type { Story } from '../analysis/story/story';
import { printable } from '../formats/words';
import type { Replay } from '../model/replay/model';
import { commaList, type Locale } from './locale';
import { describeMoment, describeResult } from './story';
import { formatTime } from './units';

/** Chat programs take 2,000 letters in one message. */
const LONGEST = 1900;
const MOST = { pilots: 8, moments: 3 };

/** A space of no width after each @ keeps a name from calling anyone, and one inside :// from making a link. */
const harmless = (text: string): string => printable(text).replace(/[@＠]|:(?=\/\/)/g, '$&\u200b');

interface Summarised {
  heading: string;
  replay: Replay;
  story: Story;
  scores: Scores;
  teamNames: string[];
}

/** A few lines to paste into a chat. */
export function chatSummary({ heading, replay, story, scores, teamNames }: Summarised, locale: Locale): string {
  const teams = scores.teams.map(({ iff }) => {
    const pilots = scores.pilots
      .filter((pilot) => pilot.iff === iff)
      .map(({ name, kills, losses }) => `${name} ${kills}–${losses}`);
    const more = pilots.length > MOST.pilots && locale.t('report.more', { count: pilots.length - MOST.pilots });
    return `${teamNames[iff]}: ${commaList([...pilots.slice(0, MOST.pilots), more], locale)}`;
  });
  const moments = story.moments
    .slice(0, MOST.moments)
    .map((moment) => `${formatTime(moment.time, 0)} ${describeMoment(replay, moment, locale)}`);
  const lines = [heading, describeResult(story, teamNames, locale), ...teams, ...moments].filter(Boolean);
  return [...lines.map(harmless).join('\n')].slice(0, LONGEST).join('');
}
