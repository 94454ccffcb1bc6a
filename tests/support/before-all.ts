import { DATA, removeScratch } from './files';

/** Vitest's global set-up. */
export default function setUp() {
  if (!DATA) {
    if (process.env.HOTWASH_NO_SKIPS) throw new Error('HOTWASH_TEST_DATA must name the test data folder');
    console.warn('HOTWASH_TEST_DATA is not set: the tests that need real recordings and game files are skipped.');
  }
  return removeScratch;
}
