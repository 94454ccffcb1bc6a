import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/before-all.ts',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/*.test.ts'],
          setupFiles: 'tests/support/seed.ts',
          testTimeout: 120_000,
        },
      },
      ...['app', 'package'].map((name) => ({
        test: {
          name,
          include: [`tests/${name}/*.test.ts`],
          globalSetup: 'tests/support/display.ts',
          // Software rendering takes every core.
          fileParallelism: false,
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 30_000 } },
        },
      })),
    ],
  },
});
