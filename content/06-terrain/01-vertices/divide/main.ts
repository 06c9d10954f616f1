import { gl, handle, type Point, readout, toggle } from 'engine';
import {
  BLUE,
  dashed,
  dot,
  faded,
  figure,
  fill,
  GREY,
  INK,
  label,
  line,
  outline,
  RED,
  YELLOW,
} from '../../../kit/figure';
import { toClipSpace } from './projection';

const FIELD_OF_VIEW_DEGREES = 45;
const NEAR = 4;
const FAR = 12;
const ORTHO_TOP = 3;
// Where the picture is drawn, edge on, and half its height.
// ko: 옆에서 본 화면을 그릴 자리와 그 높이의 절반입니다.
const PICTURE_X = 16;
const PICTURE_RADIUS = 4;

const view = figure(-2, 19, -6.6, 6.6);
const point = handle('point', {
  x: 8,
  y: 2,
  view,
  step: 0.5,
  label: { en: 'The point', ko: '점' },
});
const ortho = toggle('ortho');

function clipOf(y: number, ahead: number): { y: number; w: number } {
  if (ortho.value) return { y: y / ORTHO_TOP, w: 1 };
  return toClipSpace(y, ahead, FIELD_OF_VIEW_DEGREES);
}

// The y that lands on the picture's top edge, this far ahead.
// ko: 이 거리에서 화면의 위 가장자리에 놓이는 y입니다.
function topAt(ahead: number): number {
  const { y, w } = clipOf(1, ahead);
  return w / y;
}

function drawVolume(): void {
  const corners: Point[] = [
    [NEAR, -topAt(NEAR)],
    [FAR, -topAt(FAR)],
    [FAR, topAt(FAR)],
    [NEAR, topAt(NEAR)],
  ];
  fill(corners, faded(BLUE, 0.16));
  outline(corners, BLUE);
  dashed([0, topAt(0)], corners[3], BLUE);
  dashed([0, -topAt(0)], corners[0], BLUE);
  dashed([0, 0], [FAR, 0], GREY);
  label('near', [NEAR, -topAt(NEAR) - 0.9], BLUE);
  label('far', [FAR, -topAt(FAR) - 0.7], BLUE);
  dot([0, 0], INK, 5);
  label({ en: 'eye', ko: '눈' }, [-1, 0]);
}

export function draw(): void {
  point.x = Math.min(Math.max(point.x, 1), FAR + 2);
  const { y, w } = clipOf(point.y, point.x);
  const inside = Math.abs(y) <= w && point.x >= NEAR && point.x <= FAR;
  const color = inside ? YELLOW : RED;

  gl.clear();
  drawVolume();
  line([PICTURE_X, -PICTURE_RADIUS], [PICTURE_X, PICTURE_RADIUS], GREY, 3);
  for (const mark of [-1, 0, 1]) {
    label(`${mark}`, [PICTURE_X + 1.2, mark * PICTURE_RADIUS], GREY, 'right');
  }
  label({ en: 'The picture', ko: '화면' }, [PICTURE_X, -5.2]);
  line([0, ortho.value ? point.y : 0], [point.x, point.y], color);
  dot([point.x, point.y], color);
  if (inside) dot([PICTURE_X, (y / w) * PICTURE_RADIUS], YELLOW, 6);

  readout({ en: 'Clip y', ko: '클립 y' }, y);
  readout('w', w);
  readout('y / w', inside ? y / w : { en: 'clipped', ko: '잘려 나감' });
}
