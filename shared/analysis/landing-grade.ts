import type { Landing } from './debrief';

interface Graded extends Pick<Landing, 'deck' | 'sinkRate' | 'bounces' | 'offset'> {
  leftRunway: boolean;
  crashed: boolean;
}

/** Each limit passed costs one grade. A carrier landing is meant to be firm. */
export const SINK_LIMITS = { runway: [1.5, 2.5, 3.5], deck: [4, 5, 6] };
export const OFFSET_LIMITS = [5, 12];
const GRADES = ['A', 'B', 'C', 'D'] as const;

export function gradeLanding({
  deck,
  sinkRate,
  bounces,
  offset,
  leftRunway,
  crashed,
}: Graded): Pick<Landing, 'grade' | 'faults'> {
  if (crashed) return { grade: 'F', faults: ['crashed'] };
  const passed = (limits: number[], value: number): number => limits.filter((limit) => value > limit).length;
  const sink = passed(SINK_LIMITS[deck ? 'deck' : 'runway'], sinkRate);
  const costs: [fault: string, cost: number][] = [
    [sink > 1 ? 'hard' : 'firm', sink],
    ['bounced', bounces],
    ['off the centreline', passed(OFFSET_LIMITS, Math.abs(offset ?? 0))],
    ['left the runway', leftRunway ? 2 : 0],
  ];
  const total = costs.reduce((sum, [, cost]) => sum + cost, 0);
  return {
    grade: GRADES[Math.min(total, GRADES.length - 1)],
    faults: costs.filter(([, cost]) => cost).map(([fault]) => fault),
  };
}
