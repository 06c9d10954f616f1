import { handle, readout } from 'engine';
import {
  arrow,
  BLUE,
  dot,
  FAINT,
  faded,
  figure,
  GREEN,
  INK,
  RED,
  YELLOW,
} from '../../../kit/figure';
import { drawPlane } from '../../02-vectors/sum/plane';
import { drawLetter } from './letter';
import { type Mat3, scaling, transform } from './mat3';

const view = figure(-3.5, 6.1, -2, 4);
const onGrid = { view, step: 0.25 };
const xTip = handle('x', { x: 3, y: 0.25, ...onGrid });
const yTip = handle('y', { x: 1.75, y: 1.25, ...onGrid });
const origin = handle('origin', { x: 2, y: 0, ...onGrid });
let last = { ...origin };

// The two arrows go along when the origin is dragged.
// ko: 원점을 끌면 두 화살표도 함께 움직입니다.
function followOrigin(): void {
  for (const tip of [xTip, yTip]) {
    tip.x += origin.x - last.x;
    tip.y += origin.y - last.y;
  }
  last = { ...origin };
}

export function draw(): void {
  followOrigin();
  const m: Mat3 = [
    [xTip.x - origin.x, yTip.x - origin.x, origin.x],
    [xTip.y - origin.y, yTip.y - origin.y, origin.y],
    [0, 0, 1],
  ];
  const start = transform(m, [0, 0]);

  drawPlane(view);
  drawLetter(scaling(1, 1), FAINT);
  drawLetter(m, faded(YELLOW, 0.4));
  arrow(start, transform(m, [1, 0]), RED, 3.5);
  arrow(start, transform(m, [0, 1]), GREEN, 3.5);
  dot(start, BLUE, 6);
  dot(transform(m, [1.5, 2]), INK);
  readout({ en: 'Red', ko: '빨강' }, [m[0][0], m[1][0]]);
  readout({ en: 'Green', ko: '초록' }, [m[0][1], m[1][1]]);
  readout({ en: 'Blue', ko: '파랑' }, start);
  readout(
    { en: '(1.5, 2) lands on', ko: '(1.5, 2)가 놓이는 곳' },
    transform(m, [1.5, 2]),
  );
}
