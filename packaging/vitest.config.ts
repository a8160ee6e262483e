import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These install from the npm registry and download models. The limits only catch hangs. */
export default defineConfig({
  test: {
    globalSetup: join(import.meta.dirname, 'fixtures/checkout.ts'),
    testTimeout: 1_800_000,
    hookTimeout: 1_800_000,
    maxWorkers: 2,
  },
});
