import { expect, test } from '@playwright/test';
import { audit, PHONE } from '../browser/axe';
import { button, exerciseHost, expectPixel, GREEN, RED, square, visit } from '../browser/sandbox';
import { openLink } from '../browser/takeaway';

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('the touch editor follows the playground’s files, and is accessible', async ({ page }) => {
    const box = await openLink(page, { 'main.ts': square(RED), 'old.ts': '// kept' });
    const code = box.locator('.cm-content');
    async function name(key, text) {
      await button(box, key).tap();
      await page.keyboard.insertText(text);
      await page.keyboard.press('Enter');
    }
    await button(box, 'sandbox.edit').tap();
    await box.getByRole('tab', { name: 'old.ts' }).tap();
    await name('playground.rename-file', 'renamed');
    await box.getByRole('tab', { name: 'renamed.ts' }).tap();
    await expect(code).toHaveText('// kept');
    await button(box, 'playground.delete-file').tap();
    await expect(code).toContainText('drawRect');
    await name('playground.add-file', 'green');
    await code.fill(square(GREEN));

    await page.setViewportSize({ width: 844, height: 240 });
    await expect(box).toHaveAttribute('data-typing');
    await box.getByRole('tab', { name: 'main.ts' }).tap();
    await code.fill("export { draw } from './green';");
    await expectPixel(box, GREEN);
    await expect(box.locator('[data-stage]')).toBeInViewport({ ratio: 0.99 });
    await expect(button(box, 'editor.done')).toBeInViewport({ ratio: 0.99 });
    await audit(page, 'the touch editor');
  });
});

/** What is wrong with the focused element: '' for nothing, and null once the focus has left. */
function focusFault() {
  const focused = document.activeElement;
  if (focused === document.body) return null;
  const name = focused.outerHTML.slice(0, 120);
  // A picture's ring is drawn around its stage.
  const ring = focused.matches('[data-stage]')
    ? getComputedStyle(focused.parentElement, '::after').borderStyle
    : getComputedStyle(focused).outlineStyle;
  if (ring === 'none') return `no ring: ${name}`;
  const header = document.querySelector('header');
  const hidden = focused.getBoundingClientRect().bottom <= header.getBoundingClientRect().bottom;
  return hidden && focused.closest('main') ? `under the header: ${name}` : '';
}

test('Tab walks a lesson both ways without a trap, and the focus always shows', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const box = await visit(page, exerciseHost);
  await expect(button(box, 'exercise.check')).toBeEnabled();
  for (const [key, start] of [
    ['Tab', page.locator('header a').first()],
    ['Shift+Tab', page.locator('main a').last()],
  ]) {
    await start.focus();
    const faults = [];
    while (faults.at(-1) !== null && faults.length < 500) {
      await page.keyboard.press(key);
      faults.push(await page.evaluate(focusFault));
    }
    expect(faults.length).toBeGreaterThan(15);
    expect(faults.filter((fault) => fault !== '')).toEqual([null]);
  }
});
