import { mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { edit, filesIn, RASTERBOOK, run, serving, settle, smallFork, write } from './project';

let fork: string;
const first = (name) => path.join(fork, 'content/01-trial/01-first', name);
const second = (name) => path.join(fork, 'content/02-조명/01-법선', name);

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  fork = mkdtempSync(path.join(tmpdir(), 'rasterbook-fork-'));
  await smallFork(fork);
  await run(fork, `${RASTERBOOK} new 조명/법선`);
});

test.afterAll(() => rm(fork, { recursive: true, maxRetries: 10 }));

test('check proves a new lesson, and finds a starter that passes and a solution that fails', async () => {
  await run(fork, `${RASTERBOOK} check trial`);
  const [starter, solution] = ['main.ts', 'main.solution.ts'].map((n) => first(`midpoint/${n}`));
  const swap = () => {
    renameSync(starter, `${starter}~`);
    renameSync(solution, starter);
    renameSync(`${starter}~`, solution);
  };
  swap();
  const report = await run(fork, `${RASTERBOOK} check trial/first/midpoint`, { status: 1 });
  swap();
  expect(report).toMatch(/main.ts:\d+: the starter, which should fail, passes; leave a gap/);
  expect(report).toMatch(/check.ts:4: the solution fails "picture".*; correct .*main.solution.ts/);
});

test('dev shows changed prose and code, recovers from a mistake, and finds a new lesson', async ({
  page,
}) => {
  await serving(fork, 'npm run dev', {}, async (address) => {
    const slowly = expect.configure({ timeout: 60_000 });
    await page.goto(`${address}en/trial/first/`, { timeout: 120_000 });
    const scene = page.locator('[data-sandbox]').first();
    await slowly(scene).toHaveAttribute('data-state', 'running');
    edit(first('en.mdx'), (text) => `${text}\nIf x<3.\n`);
    await slowly(page.getByText(/en.mdx:\d+/).first()).toBeVisible();
    edit(first('en.mdx'), (text) => text.replace('If x<3.', 'A later thought.'));
    await slowly(page.locator('main')).toContainText('A later thought.');
    edit(first('square/main.ts'), (text) => `${text}console.log(6 * 7);\n`);
    await slowly(scene.getByRole('log')).toHaveText('42');

    await page.goto(`${address}en/`, { timeout: 120_000 });
    await run(fork, `${RASTERBOOK} new trial/later`);
    await page.goto(`${address}en/trial/later/`);
    await slowly(scene).toHaveAttribute('data-state', 'running');
    await rm(path.join(fork, 'content/01-trial/02-later'), { recursive: true });
  });
});

const SETTINGS = {
  title: 'Graphics 101',
  languages: ['en', 'ko', 'ja'],
  logo: 'logo.svg',
  colour: '#1a5ba6',
  repository: 'https://example.com/graphics-101',
  url: 'https://example.com/my/course',
  lessons: ['조명', 'trial'],
  withholdSolutions: true,
  withholdAnswers: true,
};

test('the build names the lesson that would give a withheld solution away', async () => {
  await cp('app/icon.svg', path.join(fork, 'content/logo.svg'));
  settle(fork, SETTINGS);
  write(second('leak/main.ts'), "import '../../../01-trial/01-first/midpoint/main.solution';");
  expect(await run(fork, 'npm run build', { status: 1 })).toContain('add "조명/법선" to "hide"');
  await rm(second('leak'), { recursive: true });
});

test('a fork works under a base path, editor workers included, and holds no withheld solution', async ({
  page,
}) => {
  renameSync(second('square'), second('네모'));
  for (const name of ['en.mdx', 'ko.mdx', '네모/main.ts']) {
    edit(
      second(name),
      (text) =>
        `\uFEFF${text.replace(/(?<=(name|from)=")square/g, '네모').replaceAll('\n', '\r\n')}`,
    );
  }
  await run(fork, `${RASTERBOOK} translated 조명 && npm test lint`);
  edit(first('en.mdx'), (text) => text.replace('A rectangle', 'Any rectangle'));
  expect(await run(fork, `${RASTERBOOK} check --no-browser`)).toMatch(
    /ko.mdx is out of date.*\n.*en.mdx:10: "From the centre"/,
  );

  await serving(fork, `${RASTERBOOK} start --base-path my/course`, {}, async (address) => {
    const secret = /\(from ?\+ ?to\) ?\/ ?2|is their average|두 수의 평균/;
    const published = filesIn(path.join(fork, 'out'));
    const holding = (pattern) =>
      published.filter((file) => pattern.test(readFileSync(file, 'utf8')));
    expect(holding(/Math\.min\(from, to\)/)).not.toEqual([]);
    expect(holding(secret)).toEqual([]);
    const inOut = (name) => readFileSync(path.join(fork, 'out', name), 'latin1');
    expect(inOut('sitemap.xml')).toContain(`<loc>${SETTINGS.url}/en/trial/first/</loc>`);
    expect(inOut('en/trial/first/index.html')).toContain(
      `${SETTINGS.url}/previews/en/trial/first.png`,
    );
    expect(inOut('previews/en/trial/first.png')).toContain('PNG');

    const strays = [];
    page.context().on('response', (response) => {
      const url = response.url();
      if (url.startsWith('http') && (!url.startsWith(address) || response.status() >= 400)) {
        strays.push(url);
      }
    });
    await page.goto(`${address}ja/조명/법선/`);
    await expect(page.locator('[data-translation="missing"]')).toContainText('Japanese');
    await expect(page.locator('header img').first()).toHaveJSProperty('complete', true);
    await expect(page.locator(`a[href="${SETTINGS.repository}"]`).first()).toBeAttached();
    await expect(page.locator('a[rel=next]')).toHaveCSS('color', 'rgb(26, 91, 166)');
    const scene = page.locator('[data-sandbox="조명/법선/네모"]');
    await expect(scene).toHaveAttribute('data-state', 'running');
    await scene.getByRole('button', { name: 'Edit', exact: true }).click();
    await expect(scene.locator('[data-code-pane="editor"]')).toBeVisible({ timeout: 40_000 });
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText('gl.lineWidth(true);');
    // Only the TypeScript worker knows that this is wrong.
    await expect(scene.locator('.squiggly-error')).toHaveCount(1, { timeout: 40_000 });

    await page.locator('a[rel=next]').click();
    const exercise = page.locator('[data-exercise="trial/first/midpoint"]');
    await exercise.scrollIntoViewIfNeeded();
    await exercise.getByRole('button', { name: 'Check', exact: true }).click();
    await expect(exercise).toHaveAttribute('data-result', 'fail', { timeout: 40_000 });
    await expect(exercise.locator('[data-solution]')).toHaveCount(0);

    await page.goto(`${address}ko/trial/first/`);
    await page.locator('[data-translation="outdated"] a', { hasText: 'From the centre' }).click();
    await expect(page).toHaveURL(`${address}en/trial/first/#from-the-centre`);
    expect(strays).toEqual([]);
  });
});

test('the site holds no hidden check or withheld answer, and such a question is marked later', async ({
  page,
}) => {
  // Search, the offline store, and the review and print pages are all among these files.
  const texts = filesIn(path.join(fork, 'out')).map((file) => [file, readFileSync(file, 'utf8')]);
  const holding = (pattern) => texts.flatMap(([file, text]) => (pattern.test(text) ? file : []));
  expect(holding(/Where is its left edge/).join()).toMatch(/print.*review|review.*print/);
  expect(holding(/half of the width from the centre|너비의 절반만큼|data-answer-to="/)).toEqual([]);
  expect(holding(/works for any two numbers/)).not.toEqual([]);
  expect(holding(/numbers drawn at random|무작위로 뽑은 두 수|\.returnsAsSolution/)).toEqual([]);

  await serving(fork, `${RASTERBOOK} serve --base-path my/course`, {}, async (address) => {
    await page.goto(`${address}en/trial/first/`);
    const question = page.locator('[data-question]');
    const [field, standing] = [question.getByRole('textbox'), question.locator('[data-standing]')];
    await question.scrollIntoViewIfNeeded();
    await field.fill('7');
    await question.getByRole('button', { name: 'Save answer' }).click();
    await expect(standing).toHaveText('Saved, will be marked');
    await field.fill('1,080');
    await field.press('Enter');
    await expect(standing).toHaveText('Not saved');
    await field.fill('80 px');
    await field.blur();
    await page.goto(`${address}ko/trial/review/`);
    await expect(field).toHaveValue('80 px');
    await expect(question).not.toHaveAttribute('data-verdict');

    await page.goto(`${address}en/work/`);
    await expect(page.locator('[data-ready]')).toBeVisible();
    await page.getByLabel('Name', { exact: true }).fill('Kim');
    await page.getByLabel('Student number').fill('1');
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download submission' }).click();
    await (await downloading).saveAs(path.join(fork, 'class/kim.json'));
  });
  expect(await run(fork, `${RASTERBOOK} grade class --only trial/first/left-edge`)).toContain(
    'Kim: 1 / 1',
  );
});
