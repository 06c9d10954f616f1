import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { comparePictures } from '../../lib/checks/pictures';
import { Harness, looseScene, serveHarness } from '../../lib/cli/harness/harness';
import { prove, takePoster } from '../../lib/cli/harness/prove';
import { readCourse } from '../../lib/course/read/course';
import { posterName } from '../../lib/course/read/poster';
import { allScenes } from '../../lib/course/read/scenes';
import { decodePng } from '../../lib/formats/png';
import { bytesAt } from '../../lib/inspect/pixels';
import { DIAGNOSIS_CASES, expectDiagnosed } from '../browser/diagnosis-cases';
import { ERROR_CASES, expectExplained } from '../browser/error-cases';
import { FRAGMENT_HEAD, runFiles } from '../browser/projects';
import { GREEN, language, RED, square, t } from '../browser/sandbox';
import { expectShaded, SHADER_CASES } from '../browser/shader-cases';
import { expectReferenceFrames } from '../frames/compare';
import { PAGE_FILES, PAGE_SCENES } from '../helpers/page-scenes';
import { expectAlert, expectCorner, expectText, openPlayground, press, retype } from './puppet';

const course = readCourse();

/** Another renderer breaks ties between texels its own way, so a poster may be further off. */
const POSTER_TOLERANCE = { share: 0.06 };

// Playwright drives only its own builds of browsers, so here it only runs the tests.
const testWith = (withBrowser, adaptHarness) =>
  base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    openTab: [async ({}, use) => withBrowser(use), { scope: 'worker', timeout: 600_000 }],
    harness: [
      async ({ openTab }, use) => {
        const [server, page] = await Promise.all([serveHarness(), openTab()]);
        await page.goto(server.address);
        await adaptHarness?.(page);
        await use(new Harness(page, () => page.close()));
        await page.close();
        server.close();
      },
      { scope: 'worker' },
    ],
    tab: async ({ openTab }, use) => {
      const tab = await openTab();
      await use(tab);
      await tab.close();
    },
  });

function testSandbox(test) {
  test('the frames that native OpenGL drew are reproduced', ({ harness }) =>
    expectReferenceFrames(harness));

  for (const one of ERROR_CASES) {
    test(`${one[0]} is explained at its line`, ({ harness }) => expectExplained(harness, one));
  }

  for (const [name, color] of [
    ['orbit', RED],
    ['raw', RED],
    ['loaders', GREEN],
  ]) {
    test(`the tutorial scene “${name}” draws with its files`, async ({ harness }) => {
      const art = Object.entries(PAGE_FILES).map(([file, bytes]) => [
        file,
        `data:;base64,${Buffer.from(bytes).toString('base64')}`,
      ]);
      const files = { 'main.ts': PAGE_SCENES[name] };
      const { failure, pictures } = await harness.play(
        looseScene(Object.fromEntries(art)),
        files,
        'en',
      );
      expect(failure).toBeNull();
      const [picture] = pictures;
      expect(bytesAt(picture, picture.width / 2, picture.height / 2).slice(0, 3)).toEqual(color);
    });
  }

  test('the scene’s own shaders draw, are traced, and are stopped in an endless loop', async ({
    harness,
  }) => {
    for (const one of SHADER_CASES) await expectShaded(harness, one);
    const shader = (body) => ({ 'main.frag': `${FRAGMENT_HEAD}void main() {\n${body}\n}` });
    const { steps } = await runFiles(
      harness,
      shader('float x = gl_FragCoord.x * 2.0;\ncolor = vec4(x / 999.0);'),
      { pixel: [7, 7] },
    );
    expect(steps[0]).toEqual({ file: 'main.frag', line: 6, name: 'x', value: [15] });
    const { failure } = await runFiles(
      harness,
      shader('for (int i = 0; i < 10; i--) color += 0.1;'),
    );
    expect(failure).toMatchObject({ key: 'error.shader-endless', place: { line: 6 } });
  });

  test('each diagnosis has its line', async ({ harness }) => {
    for (const one of DIAGNOSIS_CASES) await expectDiagnosed(harness, one);
  });
}

function testScenes(test) {
  for (const scene of allScenes(course)) {
    const claim = scene.isExercise ? 'passes its solution alone' : 'runs and looks like its poster';
    test(`${scene.id} ${claim}`, async ({ harness }) => {
      if (scene.isExercise) return expect(await prove(course, harness, scene)).toEqual([]);
      const { picture, problems } = await takePoster(course, harness, scene, language);
      expect(problems).toEqual([]);
      const poster = decodePng(readFileSync(`${scene.dir}/${posterName(scene, language)}.png`));
      const { differing, drawn } = comparePictures(picture, poster, POSTER_TOLERANCE);
      expect(differing).toBeLessThanOrEqual(drawn * POSTER_TOLERANCE.share);
    });
  }
}

function testSite(test) {
  test('an edit runs, an endless loop is named and left, and a reload keeps the edit', async ({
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

  test('the inspector names the line of a draw', async ({ tab, baseURL }) => {
    await openPlayground(tab, baseURL);
    await press(tab, 'sandbox.inspect');
    await expectText(tab, '[data-inspector-view="draws"]', 'main.ts:4');
  });
}

/**
 * Declares the tests that a browser besides Chromium gets, and returns the `test` for any more.
 * `withBrowser` lends a function that opens a tab. A scene that fails is tried `sceneRetries` more times.
 */
export function testCore(browserName, withBrowser, { adaptHarness, sceneRetries = 0 } = {}) {
  const test = testWith(withBrowser, adaptHarness);
  test.describe(`${browserName}: the sandbox`, () => testSandbox(test));
  test.describe(`${browserName}: the scenes`, () => {
    test.describe.configure({ retries: sceneRetries });
    testScenes(test);
  });
  test.describe(`${browserName}: the site`, () => testSite(test));
  return test;
}
