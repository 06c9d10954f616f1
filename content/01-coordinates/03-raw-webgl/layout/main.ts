import { gl, type Point, readout, slider } from 'engine';
import {
  BLUE,
  box,
  dot,
  FAINT,
  faded,
  figure,
  fill,
  GREEN,
  GREY,
  INK,
  label,
  line,
  outline,
  PANEL,
  RED,
  YELLOW,
} from '../../../kit/figure';

const BYTES_PER_FLOAT = 4;
// Three vertices, each a size and then x and y.
// ko: 정점 셋이 들어 있습니다. 정점마다 크기, x, y의 순서입니다.
const BUFFER = [150, 0, 0, 300, 240, 800, 450, 480, 0];
const COLORS = [RED, GREEN, BLUE];
const CELL_WIDTH = 60;
const PIXEL_SCALE = 0.22;

figure(0, 640, 0, 400);
const stride = slider('stride', { min: 8, max: 16, value: 8, step: 4 });
const offset = slider('offset', { min: 0, max: 8, value: 0, step: 4 });

const cellLeft = (index: number): number => 50 + index * CELL_WIDTH;

function onPanel([x, y]: Point): Point {
  return [232 + x * PIXEL_SCALE, 24 + y * PIXEL_SCALE];
}

function firstFloatOf(vertex: number): number {
  return (offset.value + vertex * stride.value) / BYTES_PER_FLOAT;
}

function drawBuffer(): void {
  label({ en: 'Byte', ko: '바이트' }, [cellLeft(0), 376], GREY, 'left');
  BUFFER.forEach((value, index) => {
    const cell = box(cellLeft(index), 296, CELL_WIDTH, 40);
    fill(cell, PANEL);
    outline(cell, FAINT);
    label(`${value}`, [cellLeft(index + 0.5), 316]);
    label(`${index * BYTES_PER_FLOAT}`, [cellLeft(index), 351], GREY, 'left');
  });
}

export function draw(): void {
  gl.clear();
  drawBuffer();
  fill(box(0, 0, 800, 800).map(onPanel), PANEL);
  const wanted: Point[] = [
    [0, 0],
    [240, 800],
    [480, 0],
  ];
  outline(wanted.map(onPanel), GREY, 1);

  const corners: Point[] = [];
  COLORS.forEach((color, vertex) => {
    const name = { en: `Vertex ${vertex}`, ko: `정점 ${vertex}` };
    const first = firstFloatOf(vertex);
    if (first + 2 > BUFFER.length) {
      readout(name, { en: 'past the end', ko: '버퍼를 벗어남' });
      return;
    }
    const [left, right] = [cellLeft(first) + 4, cellLeft(first + 2) - 4];
    line([left, 287], [right, 287], color, 4);
    label(name, [cellLeft(first + 1), 268], color);
    corners.push(onPanel([BUFFER[first], BUFFER[first + 1]]));
    readout(name, BUFFER.slice(first, first + 2));
  });
  if (corners.length === 3) {
    fill(corners, faded(YELLOW, 0.7));
    outline(corners, INK);
  } else {
    const words = {
      en: 'The buffer ends too soon',
      ko: '버퍼가 먼저 끝납니다',
    };
    label(words, [320, 226], YELLOW);
  }
  for (const [i, corner] of corners.entries()) dot(corner, COLORS[i], 5);
}
