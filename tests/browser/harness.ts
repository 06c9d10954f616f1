import { test as base } from '@playwright/test';
import { Harness, looseScene } from '../../lib/cli/harness/harness';

/** Gives tests one sandbox page for each worker, with no site around it. */
export const test = base.extend({
  harness: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => Harness.use(use),
    { scope: 'worker' },
  ],
});

export const playCode = (harness, code, scripts = []) =>
  harness.play(looseScene(), { 'main.ts': code }, 'en', scripts);
