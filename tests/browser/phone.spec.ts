import { expect, test } from '@playwright/test';
import {
  button,
  exerciseHost,
  expectPixel,
  GREEN,
  openScene,
  RED,
  readout,
  square,
  t,
} from './sandbox';

const PHONE = { width: 390, height: 844 };
const ABOVE_KEYBOARD = { width: 390, height: 420 };

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

async function edit(box) {
  await button(box, 'sandbox.edit').tap();
  const code = box.locator('.cm-content');
  await expect(code).toBeFocused();
  return code;
}

test('by touch: edit with the symbol keys, see the picture, check and inspect a pixel', async ({
  page,
}) => {
  const check = "(scene) => scene.returns('green', [], 1)";
  const body = `export const expectations = { only: { says: 'It is green.', check: ${check} } };`;
  await page.route(`**/files/checks/${exerciseHost.id}.js`, (route) => route.fulfill({ body }));
  const starter = `import { gl } from 'engine';
export function draw() { gl.color(1 - green(), green(), 0); gl.drawRect(-1, -1, 2, 2); }
export const green = () => 0`;
  const box = await openScene(page, starter, 'running', exerciseHost);
  const code = await edit(box);
  await expect(code).toHaveCSS('font-size', '16px');
  await page.setViewportSize(ABOVE_KEYBOARD);
  await expect(box).toHaveAttribute('data-typing');

  await page.keyboard.press('ControlOrMeta+End');
  const key = (name) => box.locator('.cm-keys').getByRole('button', { name, exact: true });
  await key('+').tap();
  await expect(box.getByRole('alert')).toContainText('main.ts:3');
  await expect(box.locator('.code-mark-error')).toContainText('export const green');
  await key('(').tap();
  await page.keyboard.type('1');
  await key(')').tap();
  await key(';').tap();
  await expect(code).toContainText('() => 0+(1);');
  await expect(code).toBeFocused();
  await expectPixel(box, GREEN);
  await expect(box.locator('[data-stage]')).toBeInViewport({ ratio: 0.99 });
  await expect(key(t('editor.done'))).toBeInViewport({ ratio: 0.99 });

  await key(t('editor.done')).tap();
  await expect(box).not.toHaveAttribute('data-typing');
  await page.setViewportSize(PHONE);
  await button(box, 'exercise.check').tap();
  await expect(box).toHaveAttribute('data-result', 'pass', { timeout: 40_000 });

  await button(box, 'sandbox.inspect').tap();
  await button(box, 'inspector.view.pixel').tap();
  await button(box, 'inspector.pick').tap({ position: { x: 30, y: 30 } });
  await expect(box.locator('[data-pixel]')).toHaveAttribute('data-pixel', GREEN.join());

  await button(box, 'sandbox.reset').tap();
  await expectPixel(box, RED);
  await expect(code).not.toContainText('+(1)');
  await key(t('editor.undo')).tap();
  await expectPixel(box, GREEN);
});

test('by touch: each file keeps its edit, and no rerun splits a Hangul syllable', async ({
  page,
}) => {
  const box = await openScene(page, {
    'main.ts': square(RED, "import './note';"),
    'note.ts': "console.log('[]');",
  });
  await box.getByRole('tab', { name: 'note.ts' }).tap();
  const code = await edit(box);
  await page.keyboard.press('ControlOrMeta+End');
  for (let i = 0; i < 4; i++) await button(box, 'editor.left').tap();
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: '하', selectionStart: 1, selectionEnd: 1 });
  await page.waitForTimeout(1000);
  await expect(box.getByRole('log')).toHaveText('[]');
  await ime.send('Input.insertText', { text: '하' });
  await expect(box.getByRole('log')).toHaveText('[하]');

  await box.getByRole('tab', { name: 'main.ts' }).tap();
  await expect(code).toContainText('drawRect');
  await box.getByRole('tab', { name: 'note.ts' }).tap();
  await expect(code).toHaveText("console.log('[하]');");
  await edit(box);
});

test('by touch: two fingers hold two of a game’s buttons', async ({ page }) => {
  const box = await openScene(
    page,
    `import { keys, readout } from 'engine';
keys.showTouchButtons({ ArrowLeft: '←', Space: 'Fire' });
export function draw() { readout('held', ['ArrowLeft', 'Space'].filter(keys.isDown).length); }`,
  );
  const touchPoints = [];
  for (const [id, code] of ['ArrowLeft', 'Space'].entries()) {
    const { x, y } = await box.locator(`[data-key="${code}"]`).boundingBox();
    touchPoints.push({ id, x: x + 10, y: y + 10 });
  }
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await expect(readout(box, 'held')).toHaveText('2');
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(readout(box, 'held')).toHaveText('0');
});
