import { choice, gl, toggle } from 'engine';

const cull = toggle('CULL_FACE');
const front = choice('frontFace', ['CCW', 'CW']);

export function draw(): void {
  gl.clearColor(0.08, 0.09, 0.13);
  gl.clear();
  // #region culling
  if (cull.value) gl.enable('CULL_FACE');
  gl.frontFace(front.value);
  // #endregion

  gl.drawTriangles({
    positions: [
      // Blue: bottom left, bottom right, top.
      // ko: 파란 삼각형: 왼쪽 아래, 오른쪽 아래, 꼭대기
      [-0.85, -0.6],
      [-0.15, -0.6],
      [-0.5, 0.6],
      // Orange: bottom left, top, bottom right.
      // ko: 주황 삼각형: 왼쪽 아래, 꼭대기, 오른쪽 아래
      [0.15, -0.6],
      [0.5, 0.6],
      [0.85, -0.6],
    ],
    colors: [
      [0.25, 0.5, 0.9],
      [0.25, 0.5, 0.9],
      [0.25, 0.5, 0.9],
      [0.9, 0.5, 0.15],
      [0.9, 0.5, 0.15],
      [0.9, 0.5, 0.15],
    ],
  });
}
