import { gl, handle, type Point, readout, toggle } from 'engine';
import {
  BLUE,
  box,
  dashed,
  dot,
  faded,
  figure,
  fill,
  GREY,
  label,
  outline,
  PANEL,
  YELLOW,
} from '../../../kit/figure';
import { toClip } from './to-clip';

const WIDTH = 480;
const HEIGHT = 800;
const TRIANGLE: Point[] = [
  [0, 0],
  [240, 800],
  [480, 0],
];

// Where the square of clip space is drawn, and half its side.
// ko: 클립 공간의 정사각형을 그릴 자리와 한 변의 절반입니다.
const CLIP_X = 1210;
const CLIP_Y = 400;
const CLIP_RADIUS = 340;

const view = figure(-200, 1720, -190, 980);
const point = handle('point', {
  x: 360,
  y: 600,
  view,
  step: 20,
  label: { en: 'The point', ko: '점' },
});
const swapped = toggle('swapped', {
  label: { en: 'Swap bottom and top', ko: 'bottom과 top 맞바꾸기' },
});

function inClipSpace([x, y]: Point): [number, number] {
  const [bottom, top] = swapped.value ? [HEIGHT, 0] : [0, HEIGHT];
  return [toClip(x, 0, WIDTH), toClip(y, bottom, top)];
}

function onSquare([x, y]: Point): Point {
  return [CLIP_X + x * CLIP_RADIUS, CLIP_Y + y * CLIP_RADIUS];
}

function drawSpace(corners: Point[], triangle: Point[]): void {
  fill(corners, PANEL);
  fill(triangle, faded(BLUE, 0.35));
  outline(triangle, BLUE);
  outline(corners, GREY);
}

export function draw(): void {
  point.x = Math.min(Math.max(point.x, 0), WIDTH);
  point.y = Math.min(Math.max(point.y, 0), HEIGHT);
  const clip = inClipSpace([point.x, point.y]);

  gl.clear();
  drawSpace(box(0, 0, WIDTH, HEIGHT), TRIANGLE);
  label({ en: 'Your coordinates', ko: '내 좌표' }, [WIDTH / 2, -125]);
  label('(0, 0)', [0, -45], GREY);
  label('(480, 800)', [WIDTH, HEIGHT + 45], GREY);

  drawSpace(
    box(-1, -1, 2, 2).map(onSquare),
    TRIANGLE.map(inClipSpace).map(onSquare),
  );
  label({ en: 'Clip space', ko: '클립 공간' }, [CLIP_X, -125]);
  label('(-1, -1)', onSquare([-1, -1.14]), GREY);
  label('(1, 1)', onSquare([1, 1.14]), GREY);

  dashed([point.x, point.y], onSquare(clip), YELLOW);
  dot([point.x, point.y], YELLOW);
  dot(onSquare(clip), YELLOW);
  readout({ en: 'Your coordinates', ko: '내 좌표' }, [point.x, point.y]);
  readout({ en: 'Clip space', ko: '클립 공간' }, clip);
}
