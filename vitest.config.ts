import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    // The default leaves a core idle, which is half of a two-core machine.
    maxWorkers: '100%',
  },
});
