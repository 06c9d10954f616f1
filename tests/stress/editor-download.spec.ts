import { expect, test } from '@playwright/test';
import { button, openEditor, openScene, RED, square, t } from '../browser/sandbox';

test('a failed download of the type checker is told, and can be tried again', async ({ page }) => {
  await page.context().route('**/typescript.worker.js', (route) => route.abort(), { times: 1 });
  const box = await openScene(page, square(RED, 'const n: number = "text";'));
  await openEditor(box);
  await expect(box).toContainText(t('editor.helpFailed'));
  await button(box, 'editor.retry').click();
  await expect(box.locator('.squiggly-error')).toHaveCount(1, { timeout: 40_000 });
  await expect(box).not.toContainText(t('editor.helpFailed'));
});
