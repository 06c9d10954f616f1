import { expect, test } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../lib/cli/browser';
import { openScene, RED, replaceCode, square } from '../browser/sandbox';
import { alert, expectRecovery } from './survive';

test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: [...BROWSER_FLAGS, '--js-flags=--max-old-space-size=200'],
  },
});

const HOARD = 'hoard.push(Array.from({ length: 1e6 }, Math.random));';
const RUNAWAYS = {
  'in its set-up': `const hoard = [];\nfor (;;) ${HOARD}`,
  'frame by frame': `const hoard = [];\nexport function update() { ${HOARD} }`,
};

for (const [name, code] of Object.entries(RUNAWAYS)) {
  test(`a scene that runs out of memory ${name} leaves the page alive`, async ({ page }) => {
    const box = await openScene(page, square(RED));
    await replaceCode(box, code);
    await expect(alert(box)).toContainText('memory', { timeout: 60_000 });
    await expectRecovery(box, code);
  });
}
