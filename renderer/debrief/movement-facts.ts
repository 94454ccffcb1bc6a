import { limitsFor } from '#shared/analysis/movements/grade';
import { isLanding, type Landing, type Movement } from '#shared/analysis/movements/types';
import { formatBearing, formatIn, UNITS, type Unit, type UnitSystem } from '#shared/units';

type Fact = [name: string, value: string];

const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

function sided(value: number, unit: Unit, negative: string, positive: string): string {
  const size = formatIn(Math.abs(value), unit);
  return size === formatIn(0, unit) ? size : `${size} ${value < 0 ? negative : positive}`;
}

function landingFacts(
  { deck, sinkRate, bounces, thresholdHeight, pastThreshold }: Landing,
  system: UnitSystem,
): Fact[] {
  const { climb, altitude } = UNITS[system];
  const edge = deck ? 'ramp' : 'threshold';
  const facts: (Fact | false)[] = [
    [bounces ? 'Hardest sink rate' : 'Sink rate', formatIn(sinkRate, climb)],
    bounces > 0 && ['Bounces', String(bounces)],
    thresholdHeight !== null && [`Wheels at the ${edge}`, sided(thresholdHeight, altitude, 'below', 'above')],
    pastThreshold !== null && [`Touchdown from the ${edge}`, sided(pastThreshold, altitude, 'short', 'past')],
  ];
  return facts.filter((fact) => fact !== false);
}

export function factsOf(movement: Movement, system: UnitSystem): Fact[] {
  const { speed, wind, altitude } = UNITS[system];
  if (movement.kind === 'go-around') return [['Lowest height', formatIn(movement.lowest, altitude)]];
  const { ias, groundSpeed, headwind, crosswind, offset, course, deck } = movement;
  const centreline: Fact[] = offset === null ? [] : [['Centreline', sided(offset, altitude, 'left', 'right')]];
  return [
    ...(isLanding(movement)
      ? landingFacts(movement, system)
      : [['Ground roll', formatIn(movement.groundRoll, altitude)] as Fact]),
    ...centreline,
    ['Indicated airspeed', formatIn(ias, speed)],
    [deck ? 'Speed over the deck' : 'Ground speed', formatIn(groundSpeed, speed)],
    ['Course, true', formatBearing(course)],
    [headwind < 0 ? 'Tailwind' : 'Headwind', formatIn(Math.abs(headwind), wind)],
    ['Crosswind', sided(crosswind, wind, 'from the left', 'from the right')],
  ];
}

/** What an A takes, for a landing of this kind. */
export function ruleFor(landing: Landing, system: UnitSystem): string {
  const { climb, altitude } = UNITS[system];
  const { sink, offset, thresholdHeight } = limitsFor(landing);
  const rolling = offset.length
    ? [
        `${formatIn(thresholdHeight[0], altitude)} or more over the ${landing.deck ? 'ramp' : 'threshold'}`,
        `a touchdown within ${formatIn(offset[0], altitude)} of the centreline${landing.deck ? '' : ' in the first third'}`,
      ]
    : [];
  return `An A takes ${list([...rolling, `a sink under ${formatIn(sink[0], climb)}`, 'no bounce'])}.`;
}

export const unjudgedWords = ({ unjudged, deck }: Landing): string =>
  `Not judged: ${list(unjudged)}. ${deck ? "That needs this ship's own files" : 'That needs a map with a runway here'}; see the Game tab.`;
