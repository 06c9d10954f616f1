import { gl, surface } from 'engine';

surface.setSize(480, 800);
gl.ortho(0, 480, 800, 0, 1, -1);
gl.enable('CULL_FACE');
gl.frontFace('CW');

export function draw(): void {
  gl.clear();
  // TODO: this triangle should be seen, pointing down.
  // ko: TODO: 이 삼각형이 아래를 가리키며 보여야 합니다.
  gl.drawTriangles({
    positions: [
      [0, 0],
      [240, 800],
      [480, 0],
    ],
  });
}
