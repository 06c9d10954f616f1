import { expect, test } from '@playwright/test';
import {
  button,
  expectPixel,
  GREEN,
  openScene,
  RED,
  readout,
  replaceCode,
  ship,
  square,
  t,
  visit,
} from '../browser/sandbox';

test.setTimeout(120_000);

const alert = (box) => box.getByRole('alert').filter({ hasText: /\S/ });
const later = (body) =>
  `let frames = 0;\nexport function update() {\n  if (++frames < 3) return;\n  ${body}\n}`;

async function expectRecovery(box, code) {
  await expect(box.locator('[data-code-pane]')).toContainText(code.split('\n')[0]);
  await replaceCode(box, square(GREEN));
  await expectPixel(box, GREEN);
  await expect(box).toHaveAttribute('data-state', 'running');
}

const FAILING = {
  'an endless draw': ['export function draw() {\n  while (true) {}\n}', t('error.stuck')],
  'a flood of draw calls': [
    "import { gl } from 'engine';\nexport function draw() { for (;;) gl.drawRect(0, 0, 1, 1); }",
    '2200000',
  ],
  'a flood of logs without end': [later("for (;;) console.log('flood');"), t('error.stuck')],
  'a huge texture': [
    "import { gl } from 'engine';\ngl.createTexture({ width: 4097, height: 1, data: new Uint8Array(4) });",
    '4096',
  ],
  'a lost context': [
    "import { rawContext } from 'engine';\nrawContext().getExtension('WEBGL_lose_context').loseContext();",
    t('error.context-lost'),
  ],
  'a forged message': [
    `const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
Object.defineProperty(MessageEvent.prototype, 'data', { get() { this.target.postMessage({ type: 'result', id: 'x' }); return get.call(this); } });`,
    t('error.bad-message'),
  ],
  'more than 1 MB of code': [`// ${'a'.repeat(99)}\n`.repeat(9710), t('error.too-much-source')],
};

for (const [name, [code, message]] of Object.entries(FAILING)) {
  test(`after ${name}, the page says so and the next run draws`, async ({ page }) => {
    const box = await openScene(page, square(RED));
    await replaceCode(box, code);
    await expect(alert(box)).toContainText(message, { timeout: 40_000 });
    await replaceCode(box, square(GREEN));
    await expectPixel(box, GREEN);
  });
}

const SURVIVING = {
  'an honest two seconds of work':
    'const end = performance.now() + 2000;\nwhile (performance.now() < end) {}',
  'a flood of sounds': `import { playTone } from 'engine';\n${later('for (let i = 0; i < 1e4; i++) playTone({ frequency: 99, seconds: 9 });')}`,
  'overwritten globals':
    'Object.assign(globalThis, { postMessage: null, setTimeout: null, MessageChannel: null, onmessage: null, console: null });',
  'a texture in every frame': later(
    'gl.createTexture({ width: 512, height: 512, data: new Uint8Array(1 << 20) });',
  ),
};

for (const [name, code] of Object.entries(SURVIVING)) {
  test(`a scene with ${name} runs`, async ({ page }) => {
    const box = await openScene(page, square(RED, code));
    await box.locator('[data-stage]').click();
    await page.waitForTimeout(1500);
    await expect(box).toHaveAttribute('data-state', 'running');
    await expectRecovery(box, square(RED));
  });
}

test('a sandbox whose iframe is gone gets a new one', async ({ page }) => {
  const box = await openScene(page, square(RED, 'export function update() {}'));
  await page.locator('iframe[sandbox]').evaluate((iframe) => iframe.remove());
  await expect(box).toHaveAttribute('data-state', 'error', { timeout: 40_000 });
  await expectRecovery(box, square(RED));
});

for (const pattern of ['**/generated/runtime*', '**/files/scenes/**']) {
  test(`a failed download of ${pattern} can be tried again`, async ({ page }) => {
    await ship(page.context(), { 'main.ts': square(RED) });
    await page.route(pattern, (route) => route.abort());
    const box = await visit(page);
    await expect(box).toHaveAttribute('data-state', 'error');
    await page.unroute(pattern);
    await button(box, 'sandbox.retry').click();
    await expectPixel(box, RED);
  });
}

test('a hundred runs in a row leave only the running worker and a spare', async ({ page }) => {
  const box = await openScene(page, square(RED, 'console.log(Math.random());'));
  await replaceCode(box, square(GREEN, 'console.log(Math.random());'));
  for (let run = 0; run < 100; run++) await button(box, 'sandbox.run').click();
  await expectPixel(box, GREEN);
  const sceneWorkers = () =>
    page.workers().filter((worker) => worker.url().startsWith('blob:null'));
  // A neighbouring sandbox may be on screen too.
  await expect.poll(() => sceneWorkers().length).toBeLessThanOrEqual(3);
  expect(sceneWorkers().length).toBeGreaterThan(0);
});

test('the timeline goes back over more than a minute of play', async ({ page }) => {
  // Each animation frame claims a tenth of a second, so that a minute passes sooner.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((now) => callback(now * 6));
  });
  const box = await openScene(
    page,
    square(
      RED,
      `import { loop, readout } from 'engine';
let sum = 0;
export function update() { sum += Math.random(); readout('sum', String(sum)); readout('late', loop.time > 61); }`,
    ),
  );
  await expect(readout(box, 'late')).toHaveText('true', { timeout: 90_000 });
  await button(box, 'sandbox.inspect').click();
  await expect(box.locator('[data-count="calls"]')).toBeVisible();
  const sum = await readout(box, 'sum').textContent();
  const timeline = box.getByRole('slider', { name: t('inspector.timeline') });
  const end = await timeline.inputValue();
  await timeline.fill('1');
  await expect(readout(box, 'late')).toHaveText('false');
  await timeline.fill(end);
  await expect(readout(box, 'sum')).toHaveText(sum);
});
