import {
  type Crop,
  gl,
  handle,
  loadImage,
  type Point,
  readout,
  type View,
} from 'engine';
import {
  arrow,
  BLUE,
  box,
  dot,
  FAINT,
  figure,
  fill,
  GREY,
  label,
  outline,
  PANEL,
  YELLOW,
} from '../../../kit/figure';

const SIDE = 128;
const RESULT_X = 164;

// One unit is a texel, and v grows downwards, as the file's rows do.
// ko: 1단위가 1텍셀이고, v는 파일의 행처럼 아래로 갈수록 커집니다.
const view: View = figure(-28, 308, 162, -40);
const asteroid = gl.createTexture(loadImage('asteroid.png'));
const start = handle('start', {
  x: 0,
  y: 0,
  view,
  step: 4,
  label: { en: 'Start (yellow)', ko: '시작점(노랑)' },
});
const end = handle('end', {
  x: SIDE,
  y: SIDE,
  view,
  step: 4,
  label: { en: 'End (blue)', ko: '끝점(파랑)' },
});

function drawPanel(crop: Crop, x: number): void {
  const [left, bottom] = gl.project([x, SIDE]);
  const [right, top] = gl.project([x + SIDE, 0]);
  fill(box(x, 0, SIDE, SIDE), PANEL);
  outline(box(x, 0, SIDE, SIDE), FAINT);
  gl.color(1, 1, 1);
  gl.drawTexture(asteroid, crop, left, bottom, right - left, top - bottom);
}

// Yellow marks the start, and the arrows follow the width and the height.
// ko: 노란 점이 시작점이고, 화살표는 너비와 높이의 방향입니다.
function drawMarks(from: Point, to: Point): void {
  outline(box(from[0], from[1], to[0] - from[0], to[1] - from[1]), GREY, 1);
  arrow(from, [to[0], from[1]], YELLOW);
  arrow(from, [from[0], to[1]], YELLOW);
  dot(from, YELLOW, 6);
  dot(to, BLUE, 6);
}

export function draw(): void {
  for (const point of [start, end]) {
    point.x = Math.min(Math.max(point.x, 0), SIDE);
    point.y = Math.min(Math.max(point.y, 0), SIDE);
  }
  const crop: Crop = [start.x, start.y, end.x - start.x, end.y - start.y];

  gl.clear();
  drawPanel([0, SIDE, SIDE, -SIDE], 0);
  drawMarks([start.x, start.y], [end.x, end.y]);
  label({ en: 'The texture', ko: '텍스처' }, [SIDE / 2, -26]);
  label('(0, 0)', [0, -11], GREY);
  label('(128, 128)', [SIDE, SIDE + 12], GREY);

  drawPanel(crop, RESULT_X);
  drawMarks([RESULT_X, SIDE], [RESULT_X + SIDE, 0]);
  label({ en: 'On the surface', ko: '표면' }, [RESULT_X + SIDE / 2, -26]);
  readout('[u, v, width, height]', `[${crop.map(Math.round).join(', ')}]`);
}
