import { leastBy } from '../../model/collections';
import type { Fault } from '../movements/types';
import { pathDeviation, sinkLimit, speedDeviation } from './approach';
import type { LandingFacts } from './landing-report';

/** One thing to change, with the figures that show it. SI, with angles in degrees. */
export type Advice =
  | { kind: 'gear-up' }
  | { kind: 'nose-first' | 'tail-first' | 'wing-first'; angle: number }
  | { kind: 'ramp-strike' | 'low-at-ramp' | 'low-at-threshold' | 'bounce' | 'balloon'; height: number }
  | { kind: 'short' | 'beside' | 'long' | 'past-wires' | 'unbraked' | 'missed-wires'; metres: number }
  | { kind: 'off-field' | 'ran-off' }
  | { kind: 'overrun'; metres: number; left: number }
  | { kind: 'off-side' | 'off-centre'; offset: number }
  | { kind: 'fast' | 'slow'; ias: number; landingSpeed: number }
  | { kind: 'hard'; sinkRate: number }
  | { kind: 'high' | 'low'; metres: number; toGo: number }
  | { kind: 'dive'; metres: number; toGo: number; sinkRate: number; height: number };

const MOST_ADVICE = 3;
/** Below this height the flare begins, and a dive is over. */
const FLARE_HEIGHT = 15;
/** The game ends a flight that touches down outside these. */
const SURVIVABLE = { gear: 0.9, bank: 45, pitch: [-10, 45] };
/** A nose that comes up this far after the touch was pulled: a balloon. Otherwise the aircraft bounced. */
const PULLED = 3;
/** The path is judged from a mile out until the threshold, or until this near the aim point. */
const JUDGED = { toGo: 1852, leastToGo: 100 };

function fatalTouch({ landing, touchdown: { gear, bank, pitch } }: LandingFacts): Advice[] {
  if (landing.kind !== 'crash') return [];
  if (landing.deck && (landing.thresholdHeight ?? 0) < 0)
    return [{ kind: 'ramp-strike', height: -Number(landing.thresholdHeight) }];
  if (gear < SURVIVABLE.gear) return [{ kind: 'gear-up' }];
  if (Math.abs(bank) > SURVIVABLE.bank) return [{ kind: 'wing-first', angle: Math.abs(bank) }];
  if (pitch < SURVIVABLE.pitch[0]) return [{ kind: 'nose-first', angle: -pitch }];
  return pitch > SURVIVABLE.pitch[1] ? [{ kind: 'tail-first', angle: pitch }] : [];
}

function touchedOff({ landing: { pastThreshold, offset }, outlines }: LandingFacts): Advice {
  const beside = Math.abs(offset ?? 0) - Math.abs(outlines?.surface[0][0][0] ?? 0);
  if (pastThreshold !== null && pastThreshold < 0) return { kind: 'short', metres: -pastThreshold };
  return beside > 0 ? { kind: 'beside', metres: beside } : { kind: 'off-field' };
}

/** Which edge the roll-out crossed first. */
function rolledOff({ landing: { pastThreshold, offset }, lane, outlines, rollOut }: LandingFacts): Advice {
  if (!lane || lane.ship || !outlines || pastThreshold === null || offset === null) return { kind: 'ran-off' };
  const halfWidth = Math.abs(outlines.surface[0][0][0]);
  // Where the game stops the aircraft at the edge, no place lies beyond it.
  const outside = ([right, , along]: number[]): number => Math.max(Math.abs(right) - halfWidth, along - lane.length);
  const [right, , along] = rollOut.find((place) => outside(place) > 0) ?? rollOut[rollOut.length - 1];
  return along - lane.length > Math.abs(right) - halfWidth
    ? { kind: 'overrun', metres: pastThreshold, left: lane.length - pastThreshold }
    : { kind: 'off-side', offset };
}

function bolter({ wires, outlines, landing: { pastThreshold } }: LandingFacts): Advice[] {
  if (!wires || pastThreshold === null) return [];
  const beyond = pastThreshold - Math.max(...(outlines?.arrestingArea ?? []).map((corner) => corner[2]));
  if (wires === 'missed' && beyond > 0) return [{ kind: 'past-wires', metres: beyond }];
  return [{ kind: wires === 'unbraked' ? wires : 'missed-wires', metres: pastThreshold }];
}

/** The worst departure from the glide path in the last mile, if it left the tolerance. */
function path(facts: LandingFacts): Advice[] {
  const { lane, approach, landing } = facts;
  if (!lane || landing.kind === 'vertical') return [];
  const outside = approach
    .filter(({ toGo }) => toGo < JUDGED.toGo && toGo > Math.max(JUDGED.leastToGo, lane.aim))
    .map((point) => ({ ...point, ...pathDeviation(lane, point) }))
    .filter(({ degree }) => degree > 1);
  const worst = leastBy(outside, ({ value }) => -value);
  if (!worst) return [];
  const { value: metres, toGo } = worst;
  if (worst.kind === 'low') return [{ kind: 'low', metres, toGo }];
  const later = approach.filter((point) => point.time > worst.time && point.sinkRate > sinkLimit(facts, point));
  const steepest = leastBy(
    later.filter(({ height }) => height > FLARE_HEIGHT),
    ({ sinkRate }) => -sinkRate,
  );
  return [
    steepest
      ? { kind: 'dive', metres, toGo, sinkRate: steepest.sinkRate, height: steepest.height }
      : { kind: 'high', metres, toGo },
  ];
}

/** Fast counts at the touch. Slow counts at the threshold, since the flare is meant to lose speed. */
function speed(facts: LandingFacts): Advice[] {
  const { landing, approach, landingSpeed } = facts;
  const crossing = approach.findLast(({ time }) => time <= (landing.thresholdTime ?? -Infinity));
  const deviation = [
    ...speedDeviation(facts, landing.ias).filter(({ kind }) => kind === 'fast'),
    ...(crossing ? speedDeviation(facts, crossing.ias).filter(({ kind }) => kind === 'slow') : []),
  ].at(0);
  return deviation && landingSpeed
    ? [{ kind: deviation.kind === 'fast' ? 'fast' : 'slow', ias: deviation.value, landingSpeed }]
    : [];
}

/** What to change: first what ended or spoilt the landing, then what led to it. */
export function adviceFor(facts: LandingFacts): Advice[] {
  const { landing, hop } = facts;
  const { faults, sinkRate, offset, pastThreshold, thresholdHeight } = landing;
  const fatal = fatalTouch(facts);
  const on = (fault: Fault, advice: () => Advice | Advice[]): Advice[] =>
    faults.includes(fault) ? [advice()].flat() : [];
  const left = on('left the runway', () => rolledOff(facts));
  const has = (kind: Advice['kind']): boolean => [...fatal, ...left].some((one) => one.kind === kind);
  const tooFast = speed(facts);
  const isBalloon = !tooFast.some(({ kind }) => kind === 'fast') && (hop?.pitchUp ?? 0) > PULLED;
  const advice = [
    ...fatal,
    ...on('off the runway', () => touchedOff(facts)),
    ...left,
    ...on('bolter', () => bolter(facts)),
    ...tooFast,
    ...on('bounced', () => ({ kind: isBalloon ? 'balloon' : 'bounce', height: hop?.height ?? 0 })),
    ...on('hard', () => ({ kind: 'hard', sinkRate })),
    ...on('long', () => (has('overrun') ? [] : { kind: 'long', metres: pastThreshold ?? 0 })),
    ...on('low at the ramp', () => (has('ramp-strike') ? [] : { kind: 'low-at-ramp', height: thresholdHeight ?? 0 })),
    ...on('low over the threshold', () => ({ kind: 'low-at-threshold', height: thresholdHeight ?? 0 })),
    ...on('off the centreline', () => (has('off-side') ? [] : { kind: 'off-centre', offset: offset ?? 0 })),
    ...path(facts),
  ];
  // A firm touch is too small a thing to set beside any other fault.
  if (faults.length === 1) advice.unshift(...on('firm', () => ({ kind: 'hard', sinkRate })));
  return advice.slice(0, MOST_ADVICE);
}
