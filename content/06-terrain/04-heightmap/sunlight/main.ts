import {
  type Color,
  gl,
  handle,
  type Point,
  readout,
  slider,
  toggle,
} from 'engine';
import {
  arrow,
  BLUE,
  dot,
  figure,
  fill,
  GREY,
  INK,
  label,
  line,
  YELLOW,
} from '../../../kit/figure';

// A slice through the terrain: x across, and the height up.
// ko: 지형의 단면입니다. 가로가 x, 세로가 높이입니다.
const GROUND: Point[] = [
  [-7, 0],
  [-5, 0],
  [-3, 1],
  [-1.5, 3],
  [0.5, 3.5],
  [2, 1.5],
  [4.5, 0.3],
  [7, 1],
];
const BASE_Y = -1.5;
const AMBIENT = 0.2;
const ARROW_LENGTH = 1.5;

const view = figure(-7.5, 7.5, -2, 7.4);
const sun = handle('sun', {
  x: -5,
  y: 6,
  view,
  step: 0.5,
  label: { en: 'The sun', ko: '해' },
});
const chosen = slider('face', {
  min: 0,
  max: GROUND.length - 2,
  value: 2,
  label: { en: 'Face', ko: '면' },
});
const flipped = toggle('flipped', {
  label: { en: 'Normals point down', ko: '법선을 아래로 뒤집기' },
});

function unit(x: number, y: number): Point {
  const length = Math.hypot(x, y) || 1;
  return [x / length, y / length];
}

function drawDirection(from: Point, [x, y]: Point, color: Color): void {
  const to: Point = [from[0] + x * ARROW_LENGTH, from[1] + y * ARROW_LENGTH];
  arrow(from, to, color);
}

function drawFace(face: number, light: Point): void {
  const [from, to] = [GROUND[face], GROUND[face + 1]];
  const side = flipped.value ? -1 : 1;
  const normal = unit(side * (from[1] - to[1]), side * (to[0] - from[0]));
  const facing = normal[0] * light[0] + normal[1] * light[1];
  const brightness = AMBIENT + (1 - AMBIENT) * Math.max(facing, 0);
  const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

  fill(
    [from, to, [to[0], BASE_Y], [from[0], BASE_Y]],
    [0.5 * brightness, 0.8 * brightness, 0.4 * brightness],
  );
  line(from, to, face === chosen.value ? INK : GREY, 2);
  drawDirection(middle, normal, face === chosen.value ? INK : BLUE);
  if (face !== chosen.value) return;
  drawDirection(middle, light, YELLOW);
  readout({ en: 'Normal n', ko: '법선 n' }, [normal[0], normal[1]]);
  readout({ en: 'To the sun l', ko: '해 쪽 방향 l' }, [light[0], light[1]]);
  readout('n · l', facing);
}

export function draw(): void {
  gl.clear();
  // The sun is far away, so its direction is the same for every face.
  // ko: 해는 아주 멀리 있으므로 어느 면에서 보아도 방향이 같습니다.
  const light = unit(sun.x, sun.y);
  for (let face = 0; face < GROUND.length - 1; face++) {
    if (face !== chosen.value) drawFace(face, light);
  }
  drawFace(chosen.value, light);
  dot([sun.x, sun.y], YELLOW, 16);
  label({ en: 'sun', ko: '해' }, [sun.x, sun.y - 0.75], YELLOW);
}
