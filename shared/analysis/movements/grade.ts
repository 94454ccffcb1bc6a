import type { Fault, Landing } from './types';

export interface Graded extends Pick<
  Landing,
  'kind' | 'deck' | 'sinkRate' | 'bounces' | 'offset' | 'pastThreshold' | 'thresholdHeight'
> {
  /** Null where the game's files show no runway or lane. */
  stripLength: number | null;
  touchedOff: boolean;
  rolledOff: boolean;
}

/** Each limit passed costs one grade. A carrier landing is meant to be firm, and has less room. */
const LIMITS = {
  runway: { sink: [1.5, 2.5, 3.5], offset: [5, 12], thresholdHeight: [3] },
  deck: { sink: [4, 5, 6], offset: [3, 6], thresholdHeight: [2, 0.5] },
  vertical: { sink: [1.5, 2.5, 3.5], offset: [], thresholdHeight: [] },
};
/** The touchdown zone is the first third of a runway, and at most this long. */
const TOUCHDOWN_ZONE = 900;
const GRADES = ['A', 'B', 'C', 'D'] as const;

export const limitsFor = ({ kind, deck }: Pick<Landing, 'kind' | 'deck'>): Record<keyof typeof LIMITS.deck, number[]> =>
  LIMITS[kind === 'vertical' ? kind : deck ? 'deck' : 'runway'];

export function gradeLanding(landing: Graded): Pick<Landing, 'grade' | 'faults' | 'unjudged'> {
  const { kind, deck, sinkRate, bounces, offset, pastThreshold, thresholdHeight, stripLength } = landing;
  const limits = limitsFor(landing);
  const above = (steps: number[], value: number): number => steps.filter((limit) => value > limit).length;
  const sink = above(limits.sink, sinkRate);
  const isRolling = kind !== 'vertical';
  const zones = stripLength && isRolling && !deck ? [Math.min(TOUCHDOWN_ZONE, stripLength / 3), stripLength / 2] : [];
  const low = limits.thresholdHeight.filter((limit) => (thresholdHeight ?? Infinity) < limit).length;
  const costs: [Fault, number][] = [
    ['crashed', Number(kind === 'crash')],
    ['bolter', kind === 'bolter' ? 2 : 0],
    ['off the runway', isRolling && landing.touchedOff ? 3 : 0],
    ['left the runway', isRolling && landing.rolledOff && !landing.touchedOff ? 2 : 0],
    [sink > 1 ? 'hard' : 'firm', sink],
    ['bounced', bounces],
    ['off the centreline', landing.touchedOff ? 0 : above(limits.offset, Math.abs(offset ?? 0))],
    ['long', above(zones, pastThreshold ?? 0)],
    [deck ? 'low at the ramp' : 'low over the threshold', low],
  ];
  const total = costs.reduce((sum, [, cost]) => sum + cost, 0);
  const isBlind = stripLength === null && isRolling && kind !== 'crash' && !landing.touchedOff;
  return {
    grade: kind === 'crash' ? 'F' : GRADES[Math.min(total, GRADES.length - 1)],
    faults: costs.filter(([, cost]) => cost).map(([fault]) => fault),
    unjudged: isBlind ? ['centreline', 'touchdown point', 'threshold height'] : [],
  };
}
