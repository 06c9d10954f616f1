import { gl, surface } from 'engine';

surface.setSize(400, 400);
gl.enable('CULL_FACE');

export function draw(): void {
  gl.clearColor(0.08, 0.09, 0.13);
  gl.clear();
  gl.color(0.42, 0.86, 0.56);
  gl.drawTriangleStrip({
    positions: [
      [-0.6, -0.7],
      [0.6, -0.7],
      [-0.6, 0.2],
      [0.6, 0.2],
      [0, 0.8],
    ],
  });
}
