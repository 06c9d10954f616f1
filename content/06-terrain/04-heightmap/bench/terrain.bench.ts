import { inBrowser, summary } from '../../../../tests/bench/compare';

/** Time a vertex to build the landscape from 257 x 257, against 1025 x 1025. Linear is 1. */
export default async function measure() {
  return summary(
    await inBrowser(`${import.meta.dirname}/terrain.page.ts`),
    257,
    1025,
  );
}
