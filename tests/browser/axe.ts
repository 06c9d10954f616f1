import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The rules whose outcome can change with the theme or the width. */
const VISUAL = [
  'color-contrast',
  'link-in-text-block',
  'target-size',
  'scrollable-region-focusable',
];

/** Further lines of code repeat the colours of the first, and would double the time. */
const LATER_LINES = '[data-code-pane="text"] [data-line]:nth-child(n + 9)';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

async function violations(page, within, runOnly) {
  // The only frames are the sandboxes' hidden ones.
  const options = { runOnly, iframes: false, resultTypes: ['violations'] };
  const axe = new AxeBuilder({ page }).setLegacyMode().options(options).exclude(LATER_LINES);
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

async function look(page, size, colorScheme) {
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
  // A button that is half under the sticky header would count as too small.
  await page.evaluate(() => scrollTo(0, 0));
}

/** Audits the page as it stands, or a part of it: wide and dark, then on a phone and light. */
export async function audit(page, name, within) {
  await look(page, DESKTOP, 'dark');
  const dark = await violations(page, within, { type: 'rule', values: VISUAL });
  expect.soft(dark, `${name}, dark`).toEqual([]);
  await look(page, PHONE, 'light');
  const light = await violations(page, within, { type: 'tag', values: WCAG_22_AA });
  expect.soft(light, `${name}, light`).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${name} scrolls sideways`).toBeLessThanOrEqual(PHONE.width);
}
