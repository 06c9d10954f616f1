import { expect } from '@playwright/test';
import { expectScenesToRun, test, untilStored } from './host';
import { language, sceneHost, t } from './sandbox';

test('the first page visited works offline, and little else was downloaded', async ({
  page,
  host,
}) => {
  const lesson = `${language}/${sceneHost.lesson}/`;
  await page.goto(lesson);
  await untilStored(page);
  const beyond = host.requests.filter((url) => /\/editor\/|\/$/.test(url) && !url.endsWith(lesson));
  expect(beyond).toEqual([]);

  await host.stop();
  // Or the browser's own cache might answer.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expectScenesToRun(page);
  await page.goto(`${language}/offline/`);
  await expect(page.getByRole('heading')).toHaveText(t('offline.notStored'));
});
