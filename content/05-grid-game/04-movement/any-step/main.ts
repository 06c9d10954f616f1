import { gl, loop, slider } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { drawPlayer } from '../../01-lines/actors/shapes';

export { resize };

// The position after one tick of moving from `fine` towards `target`.
// ko: `fine`에서 `target` 쪽으로 한 틱 움직인 뒤의 위치입니다.
export function approach(fine: number, target: number, step: number): number {
  // TODO: this can jump over the target.
  // ko: TODO: 지금은 목표를 뛰어넘을 수 있습니다.
  return fine + Math.sign(target - fine) * step;
}

const ZOOM = 4;
setUpScreen(480, 200);
const step = slider('step', { min: 1, max: 20, value: 7 });
let target = 60;
let fine = 0;

// Slowed down, so that each tick can be seen.
// ko: 틱 하나하나가 보이도록 느리게 했습니다.
loop.setFixedStep(0.25);

export function update(): void {
  if (fine === target) target = 60 - target;
  fine = approach(fine, target, step.value);
}

export function draw(): void {
  gl.clear();
  gl.translate(120, 100);
  gl.scale(ZOOM, ZOOM);
  gl.lineWidth(ZOOM);
  gl.color(0, 0.5, 1);
  gl.drawLine(-30, 0, 90, 0);
  gl.drawLine(0, -25, 0, 25);
  gl.drawLine(60, -25, 60, 25);
  gl.translate(fine, 0);
  drawPlayer(30);
}
