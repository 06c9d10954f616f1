import { choice, gl, handle, type Point, readout } from 'engine';
import {
  arrow,
  BLUE,
  dot,
  faded,
  figure,
  fill,
  grid,
  label,
  line,
  RED,
} from '../../../kit/figure';
import { signedArea } from '../roof/signed-area';

const NAMES = ['a', 'b', 'c'];
const LABEL_GAP = 0.55;

const view = figure(-7.9, 7.9, -4.9, 4.9);
const handles = [
  handle('a', { x: 3, y: 3, view, step: 1 }),
  handle('b', { x: 3, y: -2, view, step: 1 }),
  handle('c', { x: -3, y: -2, view, step: 1 }),
];
const frontFace = choice('frontFace', ['CW', 'CCW']);

export function draw(): void {
  const corners = handles.map(({ x, y }): Point => [x, y]);
  const [a, b, c] = corners;
  const area = signedArea(a, b, c);
  const isFront = frontFace.value === 'CW' ? area < 0 : area > 0;
  const color = isFront ? BLUE : RED;

  gl.clear();
  grid(view);
  if (isFront) fill(corners, faded(BLUE, 0.35));
  const middleX = (a[0] + b[0] + c[0]) / 3;
  const middleY = (a[1] + b[1] + c[1]) / 3;
  corners.forEach(([x, y], i) => {
    const [nextX, nextY] = corners[(i + 1) % 3];
    // The arrow's head is halfway along, where no handle covers it.
    // ko: 화살촉은 손잡이에 가리지 않도록 변의 가운데에 그립니다.
    arrow([x, y], [(x + nextX) / 2, (y + nextY) / 2], color, 3);
    line([x, y], [nextX, nextY], color, 2);
    dot([x, y], color);
    const away = Math.atan2(y - middleY, x - middleX);
    label(NAMES[i], [
      x + LABEL_GAP * Math.cos(away),
      y + LABEL_GAP * Math.sin(away),
    ]);
  });

  readout({ en: 'Signed area', ko: '부호 있는 넓이' }, area);
  const winding =
    area < 0
      ? { en: 'clockwise', ko: '시계 방향' }
      : { en: 'anticlockwise', ko: '반시계 방향' };
  const side = isFront
    ? { en: 'front', ko: '앞면' }
    : { en: 'back', ko: '뒷면' };
  readout({ en: 'Winding', ko: '방향' }, area === 0 ? '—' : winding);
  readout({ en: 'Face', ko: '보이는 면' }, area === 0 ? '—' : side);
}
