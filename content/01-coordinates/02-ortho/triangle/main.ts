import { gl, surface } from 'engine';

surface.setSize(480, 800);
gl.enable('DEPTH_TEST');
gl.depthFunc('LEQUAL');

// #region projection
// left, right, bottom, top, near, far
// ko: 왼쪽, 오른쪽, 아래, 위, near, far
gl.ortho(0, 480, 0, 800, 1, -1);
// #endregion

export function draw(): void {
  gl.clear();
  gl.drawTriangles({
    positions: [
      [0, 0],
      [240, 800],
      [480, 0],
    ],
  });
}
