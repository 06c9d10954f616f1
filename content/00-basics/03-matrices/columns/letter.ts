import type { Color } from 'engine';
import { box, fill } from '../../../kit/figure';
import { type Mat3, transform } from './mat3';

// An F looks different however it is turned or mirrored.
// ko: F는 돌리거나 뒤집으면 반드시 다르게 보입니다.
const STROKES = [
  box(0, 0, 0.5, 2),
  box(0.5, 1.5, 1, 0.5),
  box(0.5, 0.7, 0.7, 0.45),
];

export function drawLetter(m: Mat3, color: Color): void {
  for (const stroke of STROKES) {
    const corners = stroke.map(([x, y]) => transform(m, [x, y]));
    fill(corners, color);
  }
}
