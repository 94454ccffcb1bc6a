import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Most jobs end within seconds and share their cores with V8's compiler, so it optimises less code, in smaller pieces.
  '--max-inlined-bytecode-size-cumulative=300',
  '--invocation-count-for-maglev=1500',
  '--invocation-count-for-turbofan=20000',
  // Between two matches no missile or parser exists. V8 would forget their shapes, and the code that it made for them.
  '--retain-maps-for-n-gc=1000',
  // A new thread would otherwise collect its whole heap again and again while that is still small.
  '--initial-old-space-size=128',
];

/** For every thread of this process. */
export const tuneCompiler = (): void => setFlagsFromString(FLAGS.join(' '));
