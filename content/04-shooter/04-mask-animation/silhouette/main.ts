import { gl, surface } from 'engine';
import { drawCoast } from '../one-pixel/coast';
import { drawSprites } from '../squadron/masked-sprite';
import { PLANE_SHEETS } from '../squadron/plane-sheets';

surface.setSize(480, 300);
gl.ortho(-8, 8, -5, 5, -30, 30);

function drawAt(kind: number, x: number, z: number): void {
  gl.loadIdentity();
  gl.translate(x, 0, z);
  drawSprites([{ sheet: PLANE_SHEETS[kind], frame: 0, x: 0, y: 0 }]);
}

export function draw(): void {
  gl.clear();
  drawCoast();
  gl.enable('DEPTH_TEST');
  // TODO: both planes should be whole and in colour.
  // ko: TODO: 두 비행기가 모두 온전한 모습으로, 제 색으로 보여야 합니다.
  drawAt(0, 2, 10);
  drawAt(2, -2, 0);
}
