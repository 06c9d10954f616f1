import { gl, surface } from 'engine';

surface.setSize(480, 800);
gl.ortho(0, 480, 800, 0, 1, -1);
gl.enable('CULL_FACE');
gl.frontFace('CW');

export function draw(): void {
  gl.clear();
  gl.drawTriangles({
    positions: [
      [0, 0],
      [480, 0],
      [240, 800],
    ],
  });
}
