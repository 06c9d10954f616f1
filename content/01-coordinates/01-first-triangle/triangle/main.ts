import { gl, surface } from 'engine';

surface.setSize(480, 320);

export function draw(): void {
  // #region clear
  // Red, green and blue, each from 0 to 1.
  // ko: 빨강, 초록, 파랑을 각각 0부터 1까지로 씁니다.
  gl.clearColor(0.08, 0.09, 0.13);
  gl.clear();
  // #endregion

  gl.drawTriangles({
    positions: [
      [-0.8, -0.8],
      [0.8, -0.8],
      [0, 0.8],
    ],
    colors: [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ],
  });
}
