import { column, inBrowser, summary } from './compare';

/** CPU time a frame for 20,000 moving sprites, up to the last WebGL call. */
export default async function measure() {
  const frames = await inBrowser('tests/bench/sprites.page.ts');
  return summary(column(frames, 'cpuMs'), 'PixiJS ParticleContainer', 'engine');
}
