import { isLanding } from '#shared/analysis/movements/types';
import { sidesOf, type Engagement } from '#shared/analysis/story/engagements';
import type { Moment } from '#shared/analysis/story/moments';
import { leastBy } from '#shared/model/collections';
import type { ObjectId } from '#shared/model/replay/model';
import { describeLoss } from '#shared/text/losses';
import { describeMovement } from '#shared/text/movements';
import { describeEngagement, describeMoment } from '#shared/text/story';
import { useDocument } from '../stores/document';
import { useSettings } from '../stores/settings';

/** A stretch of the match, and whom it is about. */
export interface Highlight {
  from: number;
  to: number;
  /** The camera's subject first, and then the other of its pair. */
  objects: ObjectId[];
  caption: string;
}

/** The seconds shown before and after. */
const MARGIN = 2;

function highlightOf(from: number, to: number, objects: ObjectId[], caption: string): Highlight {
  const { start, end } = useDocument().replay;
  return { from: Math.max(start, from - MARGIN), to: Math.min(end, to + MARGIN), objects, caption };
}

/** Its pair is that of its first kill, or else one of each side. */
export function engagementHighlight(engagement: Engagement): Highlight {
  const { replay, debrief, teamNames } = useDocument();
  const { start, end, aircraft, losses } = engagement;
  const first = debrief?.losses.find(({ victim }) => victim === losses[0]);
  const pair = first?.by ? [first.by, first.victim] : sidesOf(replay, engagement).map((side) => side.aircraft[0]);
  const caption = describeEngagement(replay, engagement, teamNames, useSettings().locale);
  return highlightOf(start, end, [...new Set([...pair, ...aircraft])], caption);
}

export const momentHighlight = (moment: Moment): Highlight =>
  highlightOf(
    moment.time,
    moment.end,
    moment.objects,
    describeMoment(useDocument().replay, moment, useSettings().locale),
  );

/** Of a longer fight, the debrief opens on so many seconds before the first loss. */
const OPENING_LEAD = 8;
const APPROACH_SECONDS = 15;

/** What the debrief opens on, and where in it: the fight with most losses, or else a strike, or else a landing. */
export function openingHighlight(): { highlight: Highlight; time: number } | null {
  const { replay, debrief, story } = useDocument();
  const { locale } = useSettings();
  const fight = leastBy(story?.engagements ?? [], ({ losses }) => -losses.length);
  if (fight) {
    const highlight = engagementHighlight(fight);
    const lostAt = debrief?.losses.find(({ victim }) => victim === fight.losses[0])?.time ?? highlight.from;
    return { highlight, time: Math.max(highlight.from, lostAt - OPENING_LEAD) };
  }
  const strike = debrief?.losses.find(({ by }) => by);
  const landing = debrief?.movements.find(isLanding);
  const highlight = strike?.by
    ? highlightOf(
        strike.time - OPENING_LEAD,
        strike.time,
        [strike.by, strike.victim],
        describeLoss(replay, strike, locale),
      )
    : landing &&
      highlightOf(
        landing.time - APPROACH_SECONDS,
        landing.time + MARGIN,
        [landing.aircraft],
        describeMovement(replay, landing, locale),
      );
  return highlight ? { highlight, time: highlight.from } : null;
}
