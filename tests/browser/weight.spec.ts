import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { scenesOf } from '../../lib/course/scenes';
import { languages, lessons } from './sandbox';

const BUDGET = 400_000;

for (const { id } of lessons.filter((lesson) => scenesOf(lesson).length > 0)) {
  test(`${id} loads at most 400 kB, all from its own host, until its first scene runs`, async ({
    page,
    baseURL,
  }) => {
    const sizes = [];
    let loaded = null;
    page.on('response', (response) => {
      if (!response.url().startsWith('http')) return;
      expect.soft(response.url()).toContain(baseURL);
      if (!loaded) sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await page.exposeFunction('sceneRuns', () => {
      loaded ??= [...sizes];
    });
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector('[data-sandbox]')?.dataset.state === 'running')
          globalThis.sceneRuns();
      }).observe(document, { subtree: true, attributeFilter: ['data-state'] });
    });
    await page.goto(`${languages.at(-1)}/${id}/`);
    await page.locator('[data-stage]').first().scrollIntoViewIfNeeded();
    await expect.poll(() => loaded).not.toBeNull();
    const total = (await Promise.all(loaded)).reduce((sum, size) => sum + size);
    test.info().annotations.push({ type: 'gzipped bytes', description: String(total) });
    expect(total).toBeLessThanOrEqual(BUDGET);
  });
}
