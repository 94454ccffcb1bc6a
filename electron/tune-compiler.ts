import { setFlagsFromString } from 'node:v8';

/** Most jobs end within a second or two, so smaller pieces of code that V8 optimises sooner beat larger, faster ones. */
export const tuneCompiler = (): void => setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
