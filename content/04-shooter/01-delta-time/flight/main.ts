import { readout } from 'engine';
import { drawPlane } from './plane-art';
import { drawSea } from './sea';
import { openWindow, WORLD_HEIGHT, WORLD_WIDTH } from './world';

const UNITS_PER_SECOND = 2;

openWindow();
let planeY = 15;
let updates = 0;
let updatesPerSecond = 0;

// #region callbacks
// Idle: move things on by the time that has passed.
// ko: idle: 흐른 시간만큼 물체를 움직입니다.
export function update(dt: number): void {
  planeY += UNITS_PER_SECOND * dt;
  if (planeY > WORLD_HEIGHT) planeY -= WORLD_HEIGHT;
  updates++;
}

// Display: draw things where they are now.
// ko: display: 물체를 지금 있는 자리에 그립니다.
export function draw(): void {
  drawSea();
  drawPlane(0, WORLD_WIDTH / 2, planeY);
  readout('planeY', planeY);
  readout({ en: 'Updates a second', ko: '초당 갱신 횟수' }, updatesPerSecond);
}

// Timer: do something every 1000 ms.
// ko: timer: 1000 ms마다 할 일을 합니다.
setInterval(() => {
  updatesPerSecond = updates;
  updates = 0;
}, 1000);
// #endregion
