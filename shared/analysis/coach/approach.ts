import { DEGREE } from '../../geometry/scalar';
import { corridorAt } from '../movements/glide-path';
import type { Landing, Lane } from '../movements/types';

/** One moment of an approach. SI, with angles in degrees. */
export interface ApproachPoint {
  time: number;
  /** To the aim point; with no lane, to the touchdown. */
  toGo: number;
  /** Of the lowest wheel, above the threshold. */
  height: number;
  /** Right of the centreline. */
  offset: number;
  ias: number;
  aoa: number;
  sinkRate: number;
  groundSpeed: number;
  bank: number;
  /** 0 to 1. */
  gear: number;
}

export type DeviationKind = 'high' | 'low' | 'left' | 'right' | 'fast' | 'slow' | 'sinking' | 'banked' | 'gear-up';

export interface Deviation {
  kind: DeviationKind;
  /** Metres off the glide path or the centreline; else the speed, sink rate or bank itself. */
  value: number;
  /** As a share of the tolerance: over 1 is outside it. */
  degree: number;
}

/** What an approach is judged against. */
export interface Standards extends Pick<Landing, 'lane' | 'glideSlope'> {
  /** From the aircraft's .dat file; null without it. */
  landingSpeed: number | null;
}

const KNOT = 1852 / 3600;
/** The usual limits of a stabilised approach: 1,000 ft/min, and from 5 kt under the landing speed to 20 kt over. */
const LIMITS = { sinkRate: 5.08, slow: 5 * KNOT, fast: 20 * KNOT, bank: 15, gear: 0.9 };
/** A fast aircraft is allowed this much more than its landing speed, and than the sink rate that the slope takes. */
const MARGIN = 1.25;

export const speedLimits = (landingSpeed: number): [slow: number, fast: number] => [
  landingSpeed - LIMITS.slow,
  Math.max(landingSpeed + LIMITS.fast, landingSpeed * MARGIN),
];

export const sinkLimit = ({ glideSlope }: Standards, { groundSpeed }: ApproachPoint): number =>
  Math.max(LIMITS.sinkRate, MARGIN * groundSpeed * Math.tan(glideSlope * DEGREE));

export function pathDeviation(lane: Lane, { toGo, height }: ApproachPoint): Deviation {
  const { low, ideal, high } = corridorAt(lane, toGo);
  const value = Math.abs(height - ideal);
  return height > ideal
    ? { kind: 'high', value, degree: value / Math.max(0.1, high - ideal) }
    : { kind: 'low', value, degree: value / Math.max(0.1, ideal - low) };
}

function lineUpDeviation(lane: Lane, { toGo, offset }: ApproachPoint): Deviation {
  const value = Math.abs(offset);
  return { kind: offset < 0 ? 'left' : 'right', value, degree: value / corridorAt(lane, toGo).side };
}

/** Only where the speed is outside its limits. */
export function speedDeviation({ landingSpeed }: Standards, ias: number): Deviation[] {
  const [slow, fast] = landingSpeed ? speedLimits(landingSpeed) : [0, Infinity];
  if (ias > fast) return [{ kind: 'fast', value: ias, degree: ias / fast }];
  return ias < slow ? [{ kind: 'slow', value: ias, degree: slow / Math.max(1, ias) }] : [];
}

const deviationsAt = (standards: Standards, point: ApproachPoint): Deviation[] => [
  ...(standards.lane ? [pathDeviation(standards.lane, point), lineUpDeviation(standards.lane, point)] : []),
  ...speedDeviation(standards, point.ias),
];

/** An approach should be stable as it comes down through this height: 500 ft. */
export const GATE_HEIGHT = 152.4;

export interface Stability {
  /** `low` if it was never as high as the gate, and `turning` if it was not yet on its final approach. */
  verdict: 'stable' | 'unstable' | 'turning' | 'low';
  deviations: Deviation[];
}

/** `wasAboveGate` says whether the aircraft was higher than the gate before `approach` begins. */
export function stabilityOf(standards: Standards, approach: ApproachPoint[], wasAboveGate: boolean): Stability {
  const point = approach.findLast(({ height }) => height >= GATE_HEIGHT);
  if (!point) return { verdict: wasAboveGate ? 'turning' : 'low', deviations: [] };
  const bank = Math.abs(point.bank);
  const all: Deviation[] = [
    ...deviationsAt(standards, point),
    { kind: 'sinking', value: point.sinkRate, degree: point.sinkRate / sinkLimit(standards, point) },
    { kind: 'banked', value: bank, degree: bank / LIMITS.bank },
    { kind: 'gear-up', value: point.gear, degree: point.gear < LIMITS.gear ? 2 : 0 },
  ];
  const deviations = all.filter(({ degree }) => degree > 1);
  return { verdict: deviations.length ? 'unstable' : 'stable', deviations };
}

/** Where a landing signal officer calls a pass, in metres from the ramp: ¾, ½ and ¼ of a nautical mile. */
const CALL_PLACES = { start: 1389, middle: 926, close: 463, ramp: 0 };
/** A deviation is called from this share of the tolerance. */
const LEAST_CALLED = 0.5;

export interface Call {
  place: keyof typeof CALL_PLACES;
  deviations: Deviation[];
}

/** A shorter pass starts where it starts. A place that it did not pass has no call. */
export function callsOf(standards: Standards, approach: ApproachPoint[]): Call[] {
  const { lane } = standards;
  if (!lane?.ship || !approach.length) return [];
  const fromRamp = ({ toGo }: ApproachPoint): number => toGo - lane.aim;
  return (Object.keys(CALL_PLACES) as Call['place'][]).flatMap((place) => {
    const passed = approach.findLast((point) => fromRamp(point) >= CALL_PLACES[place]);
    const point = passed ?? (place === 'start' && fromRamp(approach[0]) > CALL_PLACES.middle && approach[0]);
    return point
      ? { place, deviations: deviationsAt(standards, point).filter(({ degree }) => degree > LEAST_CALLED) }
      : [];
  });
}
