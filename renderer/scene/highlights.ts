import type { Loss } from '#shared/analysis/debrief';
import type { Formation } from '#shared/analysis/formation/find';
import { formationReport } from '#shared/analysis/formation/report';
import { isLanding, type Movement } from '#shared/analysis/movements/types';
import { sidesOf, type Engagement } from '#shared/analysis/story/engagements';
import type { Moment } from '#shared/analysis/story/moments';
import { leastBy } from '#shared/model/collections';
import type { ObjectId } from '#shared/model/replay/model';
import { describeFormation } from '#shared/text/formation';
import type { Locale } from '#shared/text/locale';
import { describeLoss } from '#shared/text/losses';
import { describeMovement } from '#shared/text/movements';
import { describeEngagement, describeMoment } from '#shared/text/story';
import { useDocument } from '../stores/document';
import { useSettings } from '../stores/settings';
import type { CameraMode } from './camera/cameras';

/** A stretch of the match, and whom it is about. */
export interface Highlight {
  from: number;
  to: number;
  /** The camera's subject first, and then the other of its pair. */
  objects: ObjectId[];
  caption: string;
  /** By default, one that frames them all. */
  camera?: CameraMode;
}

/** The seconds shown before and after. */
const MARGIN = 2;

/** The caption is worded each time that it is read, so it follows the language and the teams' names. */
function highlightOf(
  from: number,
  to: number,
  objects: ObjectId[],
  describe: (locale: Locale) => string,
  camera?: CameraMode,
): Highlight {
  const { start, end } = useDocument().replay;
  return {
    from: Math.max(start, from - MARGIN),
    to: Math.min(end, to + MARGIN),
    objects,
    camera,
    get caption() {
      return describe(useSettings().locale);
    },
  };
}

/** Its pair is that of its first kill, or else one of each side. */
export function engagementHighlight(engagement: Engagement): Highlight {
  const { replay, debrief } = useDocument();
  const { start, end, aircraft, losses } = engagement;
  const first = debrief?.losses.find(({ victim }) => victim === losses[0]);
  const pair = first?.by ? [first.by, first.victim] : sidesOf(replay, engagement).map((side) => side.aircraft[0]);
  return highlightOf(start, end, [...new Set([...pair, ...aircraft])], (locale) =>
    describeEngagement(replay, engagement, useDocument().teamNames, locale),
  );
}

export const momentHighlight = (moment: Moment): Highlight =>
  highlightOf(moment.time, moment.end, moment.objects, (locale) =>
    describeMoment(useDocument().replay, moment, locale),
  );

const formationHighlight = (formation: Formation): Highlight =>
  highlightOf(
    formation.start,
    formation.end,
    [formation.lead],
    (locale) => describeFormation(useDocument().replay, formation, locale),
    'formation',
  );

/** Of a longer fight, the debrief opens on so many seconds before the first loss. */
const OPENING_LEAD = 8;
const LOSS_LEAD = 5;
const APPROACH_SECONDS = 15;

/** From the launch, or from some seconds before a loss that had none. */
export function lossHighlight(loss: Loss): Highlight {
  const { replay, debrief } = useDocument();
  const launched = debrief?.shots.find(({ launch }) => launch === loss.shot)?.time ?? loss.time;
  const objects = loss.by && loss.by !== loss.victim ? [loss.by, loss.victim] : [loss.victim];
  return highlightOf(Math.min(launched, loss.time - LOSS_LEAD), loss.time + 1, objects, (locale) =>
    describeLoss(replay, loss, locale),
  );
}

export const movementHighlight = (movement: Movement): Highlight =>
  highlightOf(movement.time - APPROACH_SECONDS, movement.time + MARGIN, [movement.aircraft], (locale) =>
    describeMovement(useDocument().replay, movement, locale),
  );

/** What the debrief opens on, and where in it: the fight with most losses, or else a strike, a formation or a landing. */
export function openingHighlight(): { highlight: Highlight; time: number } | null {
  const { replay, debrief, story } = useDocument();
  const fight = leastBy(story?.engagements ?? [], ({ losses }) => -losses.length);
  if (fight) {
    const highlight = engagementHighlight(fight);
    const lostAt = debrief?.losses.find(({ victim }) => victim === fight.losses[0])?.time ?? highlight.from;
    return { highlight, time: Math.max(highlight.from, lostAt - OPENING_LEAD) };
  }
  const strike = debrief?.losses.find(({ by, kind, collidedWith }) => by && kind !== 'collided' && !collidedWith);
  const formation = leastBy(debrief?.formations ?? [], ({ start, end }) => start - end);
  if (formation && !strike)
    return { highlight: formationHighlight(formation), time: formationReport(replay, formation).parts[0].start };
  const landing = debrief?.movements.find(isLanding);
  const highlight = strike ? lossHighlight(strike) : landing && movementHighlight(landing);
  return highlight ? { highlight, time: highlight.from } : null;
}
