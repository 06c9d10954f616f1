import { type Color, gl, handle, readout, slider } from 'engine';
import {
  BLUE,
  box,
  dot,
  faded,
  figure,
  fill,
  GREY,
  INK,
  label,
  line,
  ORANGE,
  YELLOW,
} from '../../../kit/figure';

const SIDE = 300;
const KEY_X = 345;

const view = figure(-45, 595, 355, -45);
const cells = slider('cells', {
  min: 1,
  max: 10,
  value: 3,
  label: { en: 'Cells a side', ko: '한 줄의 칸 수' },
});
const pick = handle('pick', {
  x: 250,
  y: 150,
  view,
  label: { en: 'The cell', ko: '칸' },
});

function drawLattice(count: number, size: number): void {
  for (let n = 0; n <= count; n++) {
    line([0, n * size], [SIDE, n * size], faded(ORANGE, 0.4));
    line([n * size, 0], [n * size, SIDE], faded(BLUE, 0.4));
    label(String(n), [n * size, -20], GREY);
    label(String(n), [-14, n * size], GREY, 'right');
    for (let m = 0; m <= count; m++) dot([n * size, m * size], GREY, 2);
  }
}

export function draw(): void {
  const count = cells.value;
  const size = SIDE / count;
  pick.x = Math.min(Math.max(pick.x, 0), SIDE - 1);
  pick.y = Math.min(Math.max(pick.y, 0), SIDE - 1);
  const x = Math.floor(pick.x / size);
  const y = Math.floor(pick.y / size);
  const corners = box(x * size, y * size, size, size);

  gl.clear();
  fill(corners, faded(YELLOW, 0.15));
  drawLattice(count, size);
  label(
    { en: `Cell (${x}, ${y})`, ko: `칸 (${x}, ${y})` },
    [KEY_X, 50],
    YELLOW,
    'left',
  );
  const sides: [en: string, ko: string, edge: string, color: Color][] = [
    ['top', '위', `horizontal[${x}][${y}]`, ORANGE],
    ['right', '오른쪽', `vertical[${x + 1}][${y}]`, BLUE],
    ['bottom', '아래', `horizontal[${x}][${y + 1}]`, ORANGE],
    ['left', '왼쪽', `vertical[${x}][${y}]`, BLUE],
  ];
  sides.forEach(([en, ko, edge, color], i) => {
    line(corners[i], corners[(i + 1) % 4], color, 4);
    label({ en, ko }, [KEY_X, 105 + 40 * i], INK, 'left');
    label(edge, [KEY_X + 70, 105 + 40 * i], color, 'left');
  });
  dot(corners[0], YELLOW, 5);

  const product = (a: number, b: number): string => `${a} × ${b} = ${a * b}`;
  readout({ en: 'Crossings', ko: '교차점' }, product(count + 1, count + 1));
  readout({ en: 'Horizontal edges', ko: '가로 변' }, product(count, count + 1));
  readout({ en: 'Vertical edges', ko: '세로 변' }, product(count + 1, count));
}
