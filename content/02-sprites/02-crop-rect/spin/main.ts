import { gl, loadImage, loop, surface } from 'engine';
import { drawStars } from '../../01-draw-texture/asteroids/stars';
import { ASTEROID_SHEET, FRAMES_PER_ASTEROID, frameCrop } from './sprite-sheet';

const FRAMES_PER_SECOND = 12;

surface.setSize(480, 300);
gl.enable('BLEND');
gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');
const sheet = gl.createTexture(loadImage('asteroid-sheet.png'), {
  filter: 'NEAREST',
  premultiplyAlpha: true,
});

let step = 0;

// #region time
export function update(): void {
  step = Math.floor(loop.time * FRAMES_PER_SECOND) % FRAMES_PER_ASTEROID;
}
// #endregion

// kind is 0 for stone, 1 for copper and 2 for ice.
// ko: kind는 돌이 0, 구리가 1, 얼음이 2입니다.
function drawAsteroid(kind: number, x: number, y: number, side: number): void {
  const crop = frameCrop(kind * FRAMES_PER_ASTEROID + step, ASTEROID_SHEET);
  gl.drawTexture(sheet, crop, x, y, side, side);
}

export function draw(): void {
  drawStars();
  drawAsteroid(0, 24, 140, 128);
  drawAsteroid(1, 140, 36, 192);
  drawAsteroid(2, 330, 150, 128);
  drawAsteroid(2, 50, 36, 64);
  drawAsteroid(0, 370, 44, 64);
}
