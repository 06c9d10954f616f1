import { readout } from 'engine';
import { drawPlane } from '../flight/plane-art';
import { drawSea } from '../flight/sea';
import { openWindow, WORLD_HEIGHT } from '../flight/world';

// `y` is in units, and `gapMs` is the time since the last frame.
// ko: `y`는 월드 단위이고 `gapMs`는 지난 프레임 이후 흐른 시간입니다.
export function climb(y: number, gapMs: number): number {
  // TODO: the plane trembles on the spot instead of climbing.
  // ko: TODO: 비행기가 올라가지 않고 제자리에서 떨기만 합니다.
  y = (150 * gapMs) / 1000;
  return y;
}

openWindow();
let planeY = 10;

export function update(dt: number): void {
  planeY = climb(planeY, dt * 1000) % WORLD_HEIGHT;
}

export function draw(): void {
  drawSea();
  drawPlane(1, 30, planeY);
  readout('planeY', planeY);
}
