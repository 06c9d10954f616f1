import { test as base, expect } from '@playwright/test';
import { Harness, serveHarness } from '../../lib/cli/harness/harness';
import { prove } from '../../lib/cli/prove';
import { allScenes } from '../../lib/course/scenes';
import { packShare } from '../../lib/workspace/share';
import { exerciseHost, GREEN, language, RED, square, t } from '../browser/sandbox';
import { expectReferenceFrames } from '../frames/compare';
import { withFirefox } from './firefox';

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
    const tab = await context.newPage();
    await tab.setViewport({ width: 1400, height: 900 });
    await use(tab);
    await context.close();
  },
});

test('Firefox reproduces the frames that native OpenGL drew', ({ harness }) =>
  expectReferenceFrames(harness));

for (const scene of allScenes()) {
  test(`in Firefox, ${scene.id} is proved`, async ({ harness }) => {
    expect(await prove(harness, scene)).toEqual([]);
  });
}

const press = (tab, key) =>
  tab.locator(`[data-sandbox] ::-p-aria(${t(key)}[role="button"])`).click();

const expectCorner = (tab, color) =>
  expect
    .poll(() =>
      tab.$eval('[data-stage] > canvas', (canvas) =>
        [...canvas.getContext('2d').getImageData(1, canvas.height - 2, 1, 1).data].slice(0, 3),
      ),
    )
    .toEqual(color);

async function retype(tab, code) {
  await press(tab, 'sandbox.edit');
  await tab.waitForSelector('[data-code-pane="editor"]');
  await tab.keyboard.down('Control');
  await tab.keyboard.press('a');
  await tab.keyboard.up('Control');
  await tab.keyboard.type(code.replaceAll('\n', ' '));
}

test('in Firefox, an edit runs, an endless loop is named and left, and a reload keeps the edit', async ({
  tab,
  baseURL,
}) => {
  const files = { 'main.ts': square(RED) };
  const link = await packShare({ origin: null, name: 'a', files, hashes: {}, edited: [] });
  await tab.goto(`${baseURL}${language}/playground/#${link}`);
  await tab.waitForSelector('[data-state="running"]');
  await expectCorner(tab, RED);
  await retype(tab, 'while (true) {}');
  await expect
    .poll(() =>
      tab.$$eval('[data-sandbox] [role="alert"]', (all) =>
        all.map((one) => one.textContent).join(),
      ),
    )
    .toContain(`main.ts:1 ${t('error.stuck')}`);
  await retype(tab, square(GREEN));
  await press(tab, 'sandbox.run');
  await expectCorner(tab, GREEN);
  await tab.reload();
  await tab.waitForSelector('[data-state="running"]');
  await expectCorner(tab, GREEN);
});

test('in Firefox, a lesson’s exercise is checked', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}${language}/${exerciseHost.lesson}/`);
  const exercise = `[data-exercise="${exerciseHost.id}"]`;
  await tab.$eval(`${exercise} [data-stage]`, (stage) => stage.scrollIntoView({ block: 'center' }));
  await tab.waitForSelector(`${exercise}[data-state="running"]`);
  await tab.locator(`${exercise} ::-p-aria(${t('exercise.check')}[role="button"])`).click();
  const checked = await tab.waitForSelector(`${exercise}[data-result]`);
  expect(await checked.evaluate(({ dataset }) => dataset.result)).toBe('fail');
});
