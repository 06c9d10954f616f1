import { gl, loop, now, random, readout, surface } from 'engine';

const STEP_SECONDS = 1 / 20;
const SPEED_PER_SECOND = 120;
const SIZE = 40;

surface.setSize(480, 200);
gl.ortho(0, surface.width, 0, surface.height, -1, 1);
loop.setFixedStep(STEP_SECONDS);

let x = 0;
let y = 80;

export function update(dt: number): void {
  x += SPEED_PER_SECOND * dt;
  if (x > surface.width) {
    x = -SIZE;
    y = random() * (surface.height - SIZE);
  }
  if (loop.time > 60) loop.quit();
}

export function draw(): void {
  gl.clear();
  // Without the leftover it would move only 20 times a second.
  // ko: leftover를 더하지 않으면 1초에 20번만 움직입니다.
  const ahead = SPEED_PER_SECOND * STEP_SECONDS * loop.leftover;
  gl.color(1, 0.6, 0.2);
  gl.drawRect(x + ahead, y, SIZE, SIZE);
  readout('loop.time', loop.time);
  readout('now()', Math.round(now()));
}
