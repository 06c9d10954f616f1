import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { expectPixel, GREEN, replaceCode, square } from '../browser/sandbox';

/** Whether a journal in storage holds this file. */
export const isSaved = (page, code) =>
  page.evaluate(
    (text) => Object.values(localStorage).some((record) => record.includes(JSON.stringify(text))),
    code,
  );

/** The page is alive, the reader's `code` is still saved, and the next run draws. */
export async function expectRecovery(box, code) {
  expect(await isSaved(box.page(), code)).toBe(true);
  await replaceCode(box, square(GREEN));
  await expectPixel(box, GREEN);
  await expect(box).toHaveAttribute('data-state', 'running');
}

/** Each has one WebGL context, or two for a raw scene, and the page has at most one of its own. */
export const sceneWorkers = (page) =>
  page.workers().filter((worker) => worker.url().startsWith('blob:null')).length;

/** What the page holds once garbage is collected, and what all of the browser's processes do. */
export async function footprint(page) {
  // The documents of pages that were left outlast one collection.
  for (const wait of [1500, 300, 300]) {
    await page.waitForTimeout(wait);
    await page.requestGC();
  }
  const session = await page.context().newCDPSession(page);
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  const browser = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', processInfo.map(({ id }) => id).join()]);
  await Promise.all([session.detach(), browser.detach()]);
  const kilobytes = String(sizes)
    .match(/\d+/g)
    .reduce((sum, size) => sum + Number(size), 0);
  return {
    workers: sceneWorkers(page),
    nodes,
    heapMB: Math.round(usedSize / 1e5) / 10,
    browserMB: Math.round(kilobytes / 1e3),
  };
}

/** Doing as much again must add little. Workers and allocators come and go, hence the margin. */
export function expectLevel(half, whole, info) {
  info.annotations.push({ type: 'half, then whole', description: JSON.stringify([half, whole]) });
  expect.soft(whole.workers, 'workers').toBeLessThanOrEqual(half.workers + 1);
  for (const key of ['nodes', 'heapMB', 'browserMB']) {
    expect.soft(whole[key], key).toBeLessThan(half[key] * 1.2);
  }
}
