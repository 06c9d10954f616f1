import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { comparePictures } from '../../lib/checks/pictures';
import { Harness, serveHarness } from '../../lib/cli/harness/harness';
import { prove, takePoster } from '../../lib/cli/prove';
import { posterName } from '../../lib/course/poster';
import { allScenes } from '../../lib/course/scenes';
import { decodePng } from '../../lib/formats/png';
import { exerciseHost, GREEN, language, square, t } from '../browser/sandbox';
import { expectReferenceFrames } from '../frames/compare';
import { withFirefox } from './firefox';
import { expectAlert, expectCorner, openPlayground, press, retype } from './puppet';

// Playwright drives only its own build of Firefox, so here it runs the tests and Puppeteer drives.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  firefox: [async ({}, use) => withFirefox(use), { scope: 'worker', timeout: 600_000 }],
  harness: [
    async ({ firefox }, use) => {
      const [server, page] = await Promise.all([serveHarness(), firefox.newPage()]);
      await page.goto(server.address);
      await use(new Harness(page, () => page.close()));
      server.close();
    },
    { scope: 'worker' },
  ],
  tab: async ({ firefox }, use) => {
    const context = await firefox.createBrowserContext();
    await use(await context.newPage());
    await context.close();
  },
});

test('Firefox reproduces the frames that native OpenGL drew', ({ harness }) =>
  expectReferenceFrames(harness));

/** Another renderer breaks ties between texels its own way, so a poster may be further off. */
const POSTER_TOLERANCE = { share: 0.06 };

for (const scene of allScenes()) {
  const claim = scene.isExercise ? 'passes its solution alone' : 'runs and looks like its poster';
  test(`in Firefox, ${scene.id} ${claim}`, async ({ harness }) => {
    if (scene.isExercise) return expect(await prove(harness, scene)).toEqual([]);
    const { picture, problems } = await takePoster(harness, scene, language);
    expect(problems).toEqual([]);
    const poster = decodePng(readFileSync(`${scene.dir}/${posterName(scene, language)}.png`));
    const { differing, allowed } = comparePictures(picture, poster, POSTER_TOLERANCE);
    expect(differing).toBeLessThanOrEqual(allowed);
  });
}

test('in Firefox, an edit runs, an endless loop is named and left, and a reload keeps the edit', async ({
  tab,
  baseURL,
}) => {
  await openPlayground(tab, baseURL);
  await retype(tab, 'while (true) {}');
  await expectAlert(tab, `main.ts:1 ${t('error.stuck')}`);
  await retype(tab, square(GREEN));
  await press(tab, 'sandbox.run');
  await expectCorner(tab, GREEN);
  await tab.reload();
  await expectCorner(tab, GREEN);
});

test('in Firefox, a lesson’s exercise is checked', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}${language}/${exerciseHost.lesson}/`);
  const exercise = `[data-exercise="${exerciseHost.id}"]`;
  await tab.$eval(`${exercise} [data-stage]`, (stage) => stage.scrollIntoView({ block: 'center' }));
  await tab.waitForSelector(`${exercise}[data-state="running"]`);
  await press(tab, 'exercise.check', exercise);
  const checked = await tab.waitForSelector(`${exercise}[data-result]`);
  expect(await checked.evaluate(({ dataset }) => dataset.result)).toBe('fail');
});
