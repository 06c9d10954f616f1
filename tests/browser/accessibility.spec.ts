import { expect, test } from '@playwright/test';
import { audit } from './axe';
import {
  button,
  exerciseHost,
  language,
  openEditor,
  openScene,
  RED,
  sceneHost,
  square,
} from './sandbox';

const only = ({ id }) => `[data-sandbox="${id}"]`;

test('the home page and the playground are accessible', async ({ page }) => {
  for (const path of [`${language}/`, `${language}/playground/`]) {
    await page.goto(path);
    await expect(page.locator('[data-stage]').first()).toBeVisible();
    await audit(page, path);
  }
});

test('the inspector’s views and the share panel are accessible', async ({ page }) => {
  const box = await openScene(page, square(RED));
  await button(box, 'sandbox.inspect').click();
  const views = {
    draws: '[role="listbox"]',
    pixel: '[data-history]',
    geometry: '[data-wireframe]',
    outside: '[data-inspector] canvas',
  };
  for (const [view, shown] of Object.entries(views)) {
    await button(box, `inspector.view.${view}`).click();
    await expect(box.locator(shown).first()).toBeAttached();
    await audit(page, view, only(sceneHost));
  }
  await button(box, 'sandbox.inspect').click();
  await button(box, 'sandbox.share').click();
  await expect(button(box, 'share.copy').first()).toBeVisible();
  await audit(page, 'share', only(sceneHost));
});

test('the editor, an error and a failed check are accessible', async ({ page }) => {
  const box = await openScene(page, square(RED, 'missing(); // a note'), 'error', exerciseHost);
  await button(box, 'exercise.check').click();
  await expect(box).toHaveAttribute('data-result', 'fail', { timeout: 40_000 });
  await openEditor(box);
  await audit(page, 'exercise', only(exerciseHost));
});
