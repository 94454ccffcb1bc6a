import { LimitError } from './limits';
import { msg, type MessageCode } from './message';

// A file within every limit on counts can still crowd thousands of things into one place or moment. Each loop that
// weighs one thing against others counts its steps here, so that such a file is refused alike on every machine.

/** What any job may take, besides its allowance for the size of its input. A step is about 20 ns. */
const BASE_STEPS = 8e7;

const job = { stepsLeft: Infinity, doing: 'job.read' as MessageCode };

export function countSteps(steps: number): void {
  if ((job.stepsLeft -= steps) < 0) throw new LimitError('limit.tooCrowded', { job: msg(job.doing) });
}

/** Runs `work`, which must not wait for anything, and stops it once it has counted too many steps. */
export function withStepLimit<T>(doing: MessageCode, allowance: number, work: () => T): T {
  const outer = { ...job };
  Object.assign(job, { stepsLeft: BASE_STEPS + allowance, doing });
  try {
    return work();
  } finally {
    Object.assign(job, outer);
  }
}
