import { gl } from 'engine';
import { GRID_LEFT, GRID_TOP } from '../../03-grid/uncover/grid-view';
import type { Walker } from './walker';

const DISC = Array.from({ length: 24 }, (_, i) => {
  const radians = (2 * Math.PI * i) / 24;
  return [11 * Math.cos(radians), 11 * Math.sin(radians)];
});

// Draws a shape at a walker's place, on a dark disc so that it stands out.
// ko: walker의 위치에 모양을 그립니다. 잘 보이도록 어두운 원을 밑에 깝니다.
export function drawAt(walker: Walker, drawShape: () => void): void {
  gl.pushMatrix();
  gl.translate(GRID_LEFT + walker.fineX, GRID_TOP + walker.fineY);
  gl.color(0, 0, 0, 0.85);
  gl.drawTriangleFan({ positions: DISC });
  gl.lineWidth(2);
  drawShape();
  gl.popMatrix();
}
