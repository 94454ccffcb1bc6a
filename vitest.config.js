import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/before-all.js',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/*.test.js'],
          setupFiles: 'tests/support/seed.js',
          testTimeout: 120_000,
        },
      },
      ...['app', 'package'].map((name) => ({
        test: {
          name,
          include: [`tests/${name}/*.test.js`],
          globalSetup: 'tests/support/display.js',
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
