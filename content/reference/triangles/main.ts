import { type Geometry, gl } from 'engine';

gl.ortho(0, 6, 0, 4, -1, 1);
gl.enable('CULL_FACE');
gl.frontFace('CCW');
gl.cullFace('BACK');

const corners: Geometry = {
  positions: [
    [0, 0],
    [1.5, 0],
    [1.5, 1.5],
    [0, 1.5],
  ],
  colors: [
    [1, 0.3, 0.2],
    [1, 0.9, 0.2],
    [0.3, 0.8, 0.4],
    [0.3, 0.6, 1],
  ],
};
const mesh = gl.createMesh({ ...corners, indices: [0, 1, 2, 0, 2, 3] });

export function draw(): void {
  gl.clear();
  gl.translate(0.25, 2.25);
  gl.drawTriangles({ ...corners, indices: [0, 1, 2] });
  gl.translate(2, 0);
  gl.drawTriangleFan(corners);
  gl.translate(2, 0);
  gl.drawMesh(mesh);

  gl.shadeModel('FLAT');
  gl.translate(-2, -2);
  gl.drawTriangleStrip({ ...corners, indices: [0, 1, 3, 2] });
}
