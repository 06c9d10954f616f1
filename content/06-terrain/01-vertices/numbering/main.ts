import { gl, handle, type Point, readout } from 'engine';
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
  ORANGE,
  outline,
  YELLOW,
} from '../../../kit/figure';
import { gridPositions, HEIGHT, positionOf, WIDTH } from '../points/grid';

const ROW_COLORS = [BLUE, GREEN, ORANGE];
// The boxes of the array, under the grid.
// ko: 격자 아래에 그리는 배열의 칸입니다.
const ARRAY_X = -1.5;
const ARRAY_Y = -1.3;
const SLOT_SIZE = 0.5;

const positions = gridPositions(WIDTH, HEIGHT);
const view = figure(-2, 5, -1.85, 2.6);
const chosen = handle('chosen', {
  x: 2,
  y: 1,
  view,
  step: 1,
  label: { en: 'The vertex', ko: '정점' },
});

function drawSlot(vertex: number, isChosen: boolean): void {
  const [x, y] = positionOf(positions, vertex);
  const left = ARRAY_X + vertex * SLOT_SIZE;
  const middle = left + SLOT_SIZE / 2;
  const corners = box(left, ARRAY_Y, SLOT_SIZE, SLOT_SIZE);
  const top: Point = [middle, ARRAY_Y + SLOT_SIZE];
  fill(corners, faded(ROW_COLORS[y], isChosen ? 0.6 : 0.2));
  outline(corners, GREY, 1);
  label(`${x},${y}`, [middle, ARRAY_Y + SLOT_SIZE / 2]);
  label(`${vertex}`, [middle, ARRAY_Y - 0.2], isChosen ? YELLOW : GREY);
  if (isChosen) line([x, y], top, YELLOW);
  dot([x, y], ROW_COLORS[y], 6);
  label(`${vertex}`, [x - 0.22, y + 0.22], isChosen ? YELLOW : INK);
}

export function draw(): void {
  chosen.x = Math.round(Math.min(Math.max(chosen.x, 0), WIDTH - 1));
  chosen.y = Math.round(Math.min(Math.max(chosen.y, 0), HEIGHT - 1));
  const number = chosen.x + chosen.y * WIDTH;

  gl.clear();
  for (let y = 0; y < HEIGHT; y++) {
    line([0, y], [WIDTH - 1, y], FAINT);
    label(`y = ${y}`, [-1, y], ROW_COLORS[y]);
  }
  for (let vertex = 0; vertex < WIDTH * HEIGHT; vertex++) {
    drawSlot(vertex, vertex === number);
  }
  readout('x + y × WIDTH', `${chosen.x} + ${chosen.y} × ${WIDTH} = ${number}`);
  const at = number * 3;
  readout(`positions[${at}…${at + 2}]`, positionOf(positions, number));
}
