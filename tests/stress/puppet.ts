import { expect } from '@playwright/test';
import { packShare } from '../../lib/workspace/share';
import { language, RED, square, t } from '../browser/sandbox';

// What tests/browser/sandbox.ts does, for a tab that Puppeteer drives.

export const press = (tab, key, within = '[data-sandbox]') =>
  tab.locator(`${within} ::-p-aria(${t(key)}[role="button"])`).click();

export async function expectCorner(tab, color) {
  await tab.waitForSelector('[data-state="running"]');
  const corner = (canvas) =>
    [...canvas.getContext('2d').getImageData(1, canvas.height - 2, 1, 1).data].slice(0, 3);
  await expect.poll(() => tab.$eval('[data-stage] > canvas', corner)).toEqual(color);
}

export const expectAlert = (tab, text) =>
  expect
    .poll(() => tab.$$eval('[role="alert"]', (all) => all.map((one) => one.textContent).join()), {
      timeout: 60_000,
    })
    .toContain(text);

/** Opens the playground on a red square. */
export async function openPlayground(tab, baseURL) {
  const files = { 'main.ts': square(RED) };
  const link = await packShare({ origin: null, name: 'a', files, hashes: {}, edited: [] });
  await tab.setViewport({ width: 1400, height: 900 });
  await tab.goto(`${baseURL}${language}/playground/#${link}`);
  await expectCorner(tab, RED);
}

/** Types `code`, on one line, over all that the editor holds. */
export async function retype(tab, code) {
  await press(tab, 'sandbox.edit');
  await tab.waitForSelector('[data-code-pane="editor"]');
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await tab.keyboard.down(modifier);
  await tab.keyboard.press('a');
  await tab.keyboard.up(modifier);
  await tab.keyboard.type(code.replaceAll('\n', ' '));
}
