import { readout } from 'engine';
import { drawPlane } from '../flight/plane-art';
import { drawSea } from '../flight/sea';
import { openWindow, WORLD_HEIGHT } from '../flight/world';

// `y` is in units, and `gapMs` is the time since the last frame.
// ko: `y`는 월드 단위이고 `gapMs`는 지난 프레임 이후 흐른 시간입니다.
export function climb(y: number, gapMs: number): number {
  const unitsPerSecond = 150 / 10;
  const dt = Math.min(gapMs, 250) / 1000;
  return y + unitsPerSecond * dt;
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
