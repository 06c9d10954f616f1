import { expect, test } from '@playwright/test';
import {
  expectPixel,
  GREEN,
  openEditor,
  openScene,
  paste,
  RED,
  readout,
  replaceCode,
  square,
} from './sandbox';

const UNTIDY = `import { diagram, expectMistake, gl, keys, loop, slider, surface } from 'engine';
surface.setSize(100, 50);
slider('size', { min: 0, max: 1 });
loop.setFixedStep(0.5);
keys.showTouchButtons({ Space: 'Fire' });
setInterval(() => console.count('ticks'), 100);
expectMistake('blank');
diagram.open(0, 1, 0, 1);
gl.ortho(0, 9, 0, 9, -1, 1);
gl.translate(1, 1);
gl.enable('CULL_FACE');
gl.cullFace('FRONT');
gl.clearColor(1, 0, 0);
export const draw = () => gl.clear();`;

const SHADER = `precision highp float;
const float GREEN = 0.00;
out vec4 color;
void main() { color = vec4(1.0 - GREEN, GREEN, 0.0, 1.0); }`;

test('typed code finds nothing of the code before it, and its errors wait for a pause', async ({
  page,
}) => {
  const box = await openScene(page, UNTIDY);
  await openEditor(box);
  const report = `import { loop, readout, surface } from 'engine';
export const update = () => readout('seen', \`\${surface.width} \${loop.time < 0.4 ? 'early' : 'late'}\`);`;
  await paste(box, square(GREEN, report));
  await expectPixel(box, GREEN);
  await expectPixel(box, [0, 0, 0], 400, 300);
  await expect(readout(box, 'seen')).toHaveText('480 late');
  await expect(box.getByRole('slider', { name: 'size' })).toHaveCount(0);

  // The page's clock stands still, so typing never pauses however slow the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await paste(box, square(RED));
  await expectPixel(box, RED);
  await paste(box, square(GREEN, 'gl.cle();'));
  await page.clock.runFor(400);
  await expect(box.getByRole('alert').filter({ hasText: 'main.ts' })).toHaveCount(0);
  await page.clock.resume();
  await expect(box.getByRole('alert').filter({ hasText: 'main.ts:6' })).toBeVisible();
});

test('typed code is diagnosed by its own picture, once typing pauses', async ({ page }) => {
  const box = await openScene(page, square(RED));
  const diagnosis = box.locator('[data-diagnosis]');
  await replaceCode(box, square(GREEN).replace('-1, -1', '5, 5'));
  await expect(diagnosis).toHaveAttribute('data-diagnosis', 'outside-view');
  await paste(box, square(GREEN));
  await expectPixel(box, GREEN);
  await page.waitForTimeout(1000);
  await expect(diagnosis).toHaveCount(0);
});

test('a key in the editor has the styles of only a few elements worked out again', async ({
  page,
  browser,
}) => {
  const box = await openScene(page, square(RED, '// '));
  await openEditor(box);
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('a');
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.keyboard.press('b');
  await expect(box.getByText('// ab')).toBeVisible();
  const counts = JSON.parse(String(await browser.stopTracing()))
    .traceEvents.filter(({ name }) => name === 'UpdateLayoutTree')
    .map(({ args }) => args.elementCount ?? 0)
    .sort((a, b) => b - a);
  // Once may be chance, as when the maths fonts arrive. A rule that is at fault does it twice a key.
  expect(counts[1] ?? counts[0]).toBeLessThan((await page.locator('main *').count()) / 4);
});

test('a dragged GLSL constant changes the picture, and stays as it was left', async ({ page }) => {
  const box = await openScene(page, {
    'main.ts': `import { gl } from 'engine';
import source from './a.frag';
const program = gl.createScreenProgram(source);
console.log(source.includes('rb_dragged') ? 'as a uniform' : 'as written');
export const draw = () => gl.drawScreen(program);`,
    'a.frag': SHADER,
  });
  await box.getByRole('tab', { name: 'a.frag' }).click();
  await openEditor(box);
  const { x, y } = await box.locator('.view-line span', { hasText: /^0\.00$/ }).boundingBox();
  await page.keyboard.down('Alt');
  await page.mouse.move(x + 4, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + 4 + 60, y + 8, { steps: 5 });
  await expectPixel(box, [204, 51, 0]);
  await page.mouse.move(x + 4 + 300, y + 8, { steps: 5 });
  await expectPixel(box, GREEN);
  await page.mouse.up();
  await expect(box.getByText('as written', { exact: true })).toBeAttached();
  await expectPixel(box, GREEN);
});

test('a game in play goes on under a new comment, and its messages follow their lines', async ({
  page,
}) => {
  const game = (more) => `import { keys, readout } from 'engine';${more}
let presses = 0;
export function update() {
  if (keys.wasPressed('Space')) presses++;
  readout('presses', presses);
  if (presses === 3) throw new Error('Three');
}`;
  const box = await openScene(page, game(''));
  const stage = box.locator('[data-stage]');
  await stage.press('Space');
  await expect(readout(box, 'presses')).toHaveText('1');
  await replaceCode(box, game('\n\n// 누른 횟수'));
  // Longer than the pause in typing, after which the game would start again.
  await page.waitForTimeout(1500);
  await stage.press('Space');
  await expect(readout(box, 'presses')).toHaveText('2');
  await stage.press('Space');
  await expect(box.getByRole('alert').filter({ hasText: 'main.ts:8' })).toContainText('Three');
});

test('a game in play goes on under half a name, and starts again for code that runs', async ({
  page,
}) => {
  const game = (more) => `import { keys, readout } from 'engine';
let presses = 0;
export function update() {
  if (keys.wasPressed('Space')) presses++;
  readout('presses', presses);
  ${more}
}`;
  const box = await openScene(page, game(''));
  await box.locator('[data-stage]').press('Space');
  await expect(readout(box, 'presses')).toHaveText('1');
  await replaceCode(box, game('pres'));
  await expect(box.getByRole('alert').filter({ hasText: 'main.ts:6' })).toBeVisible();
  for (const harmless of ['presses', '']) {
    await paste(box, game(harmless));
    await expect(box).toHaveAttribute('data-state', 'running');
    await expect(readout(box, 'presses')).toHaveText('1');
  }
  await paste(box, game('presses += 0;'));
  await expect(readout(box, 'presses')).toHaveText('0');
});
