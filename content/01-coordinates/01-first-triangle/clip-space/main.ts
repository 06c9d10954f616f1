import { gl, handle, type Point, readout, toggle } from 'engine';
import {
  BLUE,
  box,
  dashed,
  dot,
  FAINT,
  faded,
  figure,
  fill,
  GREY,
  grid,
  INK,
  label,
  outline,
  PANEL,
  YELLOW,
} from '../../../kit/figure';

const PIXELS_ACROSS = 16;
const PIXEL_SIDE = 2 / PIXELS_ACROSS;

const view = figure(-2.24, 2.24, -1.4, 1.4);
const handles = [
  [-0.8, -0.7],
  [1.6, -0.3],
  [-0.1, 0.8],
].map(([x, y], i) => {
  const label = { en: `Vertex ${i}`, ko: `정점 ${i}` };
  return handle(`vertex${i}`, { x, y, view, step: 0.05, label });
});
const showPixels = toggle('pixels', {
  label: { en: 'Show pixels', ko: '픽셀 보기' },
});

// A point is inside if it is on the same side of all three edges.
// ko: 세 변 모두에 대해 같은 쪽에 있는 점이 삼각형 안의 점입니다.
function isInside([x, y]: Point, corners: Point[]): boolean {
  const sides = corners.map(([fromX, fromY], i) => {
    const [toX, toY] = corners[(i + 1) % 3];
    return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
  });
  const left = sides.some((side) => side > 0);
  const right = sides.some((side) => side < 0);
  return left !== right;
}

function drawPixels(corners: Point[]): void {
  for (let y = -1; y < 1; y += PIXEL_SIDE) {
    for (let x = -1; x < 1; x += PIXEL_SIDE) {
      const center: Point = [x + PIXEL_SIDE / 2, y + PIXEL_SIDE / 2];
      const covered = isInside(center, corners);
      if (covered) fill(box(x, y, PIXEL_SIDE, PIXEL_SIDE), BLUE);
      dot(center, covered ? INK : FAINT, 1);
    }
  }
  grid([-1, 1, -1, 1], PIXEL_SIDE);
}

// Makes the square the real clip space, so that the GPU does the cutting.
// ko: 정사각형을 진짜 클립 공간으로 삼아 GPU가 직접 잘라 내게 합니다.
function drawClipped(corners: Point[]): void {
  const [left, bottom] = gl.project([-1, -1]).map(Math.round);
  const [right, top] = gl.project([1, 1]).map(Math.round);
  const [width, height] = gl.project([view[1], view[3]]).map(Math.round);
  gl.viewport(left, bottom, right - left, top - bottom);
  gl.ortho(-1, 1, -1, 1, -1, 1);
  fill(corners, BLUE);
  gl.viewport(0, 0, width, height);
  gl.ortho(...view, -1, 1);
}

export function draw(): void {
  const corners = handles.map(({ x, y }): Point => [x, y]);
  gl.clear();
  fill(box(-1, -1, 2, 2), PANEL);
  if (showPixels.value) drawPixels(corners);
  else {
    grid([-1, 1, -1, 1], 0.5);
    drawClipped(corners);
  }
  outline(box(-1, -1, 2, 2), GREY);
  label('(-1, -1)', [-1, -1.12], GREY);
  label('(1, -1)', [1, -1.12], GREY);
  label('(-1, 1)', [-1, 1.12], GREY);
  label('(1, 1)', [1, 1.12], GREY);
  corners.forEach((corner, i) => {
    dashed(corner, corners[(i + 1) % 3], faded(INK, 0.8));
    dot(corner, YELLOW);
    readout({ en: `Vertex ${i}`, ko: `정점 ${i}` }, [corner[0], corner[1]]);
  });
}
