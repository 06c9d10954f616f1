import { withPage } from './compare';

const [FEW, MANY, FRAMES] = [200, 2000, 20];

const total = ({ selfSize, children }) => children.reduce((sum, c) => sum + total(c), selfSize);

/** Bytes that a warm frame allocates while it is recorded, with few calls and with ten times more. */
export default function measure() {
  return withPage('tests/bench/allocation.page.ts', async (page) => {
    const profiler = await page.context().newCDPSession(page);
    const frames = (...given) => page.evaluate((all) => bench.frames(...all), given);
    async function bytesAFrame(name, count) {
      await profiler.send('HeapProfiler.startSampling', {
        samplingInterval: 32,
        includeObjectsCollectedByMinorGC: true,
        includeObjectsCollectedByMajorGC: true,
      });
      await frames(name, count, FRAMES);
      const { profile } = await profiler.send('HeapProfiler.stopSampling');
      return Math.round(total(profile.head) / FRAMES);
    }
    const names = await page.evaluate(() => bench.names);
    // Twice round, so that each function has met every caller before any is measured.
    for (const name of [...names, ...names]) {
      await frames(name, MANY, 100);
      await page.waitForTimeout(200);
    }
    const table = {};
    const sums = [0, 0];
    for (const name of names) {
      await frames(name, FEW, FRAMES);
      const few = await bytesAFrame(name, FEW);
      const many = await bytesAFrame(name, MANY);
      table[name] = {
        [`bytes, ${FEW} calls`]: few,
        [`bytes, ${MANY} calls`]: many,
        'bytes a call': Math.max(0, Math.round((many - few) / (MANY - FEW))),
      };
      sums[0] += few;
      sums[1] += many;
    }
    return { table, figures: { ratio: sums[0] / sums[1] } };
  });
}
