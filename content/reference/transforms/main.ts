import { gl, loop, readout } from 'engine';

gl.ortho(-240, 240, -160, 160, -1, 1);

// Column by column: x leans by half of y.
// ko: 열 순서로 적습니다. x가 y의 절반만큼 기웁니다.
const SHEAR = [1, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

let degrees = 0;

export function update(): void {
  degrees = 30 * loop.time;
}

export function draw(): void {
  gl.clear();
  gl.pushMatrix();
  gl.rotate(degrees);
  gl.translate(120, 0);
  gl.scale(2, 1);
  gl.color(0.3, 0.7, 1);
  gl.drawRect(-12, -12, 24, 24);
  readout('gl.project', gl.project([0, 0]).map(Math.round));
  gl.popMatrix();

  gl.multMatrix(SHEAR);
  gl.color(1, 0.6, 0.2);
  gl.drawRect(-35, -35, 70, 70);
}
