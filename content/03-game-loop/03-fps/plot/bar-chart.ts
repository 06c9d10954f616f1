import { gl } from 'engine';
import * as kit from '../../../kit/figure';

export const BARS = 70;
const TOP_MS = 90;
const LEFT = 70;
const BAR_WIDTH = 8;
const DOTS_A_MS = 3.6;
const SLOW_MS = 40;

kit.figure(0, 640, -25, 375);

export function drawChart(frameTimesMs: number[], title: string): void {
  gl.clear();
  for (const [i, ms] of frameTimesMs.entries()) {
    const height = Math.min(ms, TOP_MS) * DOTS_A_MS;
    const bar = kit.box(LEFT + i * BAR_WIDTH, 0, BAR_WIDTH - 2, height);
    kit.fill(bar, ms > SLOW_MS ? kit.RED : kit.GREEN);
  }
  for (const ms of [0, 17, 33, 50, 67, 83]) {
    const y = ms * DOTS_A_MS;
    kit.dashed([LEFT, y], [LEFT + BARS * BAR_WIDTH, y], kit.GREY);
    kit.label(`${ms} ms`, [LEFT - 10, y], kit.GREY, 'right');
  }
  kit.label(title, [LEFT, 350], kit.YELLOW, 'left');
}
