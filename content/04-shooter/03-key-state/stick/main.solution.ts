import { gl, handle, readout } from 'engine';
import {
  arc,
  arrow,
  BLUE,
  box,
  FAINT,
  figure,
  GREY,
  outline,
  path,
} from '../../../kit/figure';
import type { Vector } from '../pilot/steering';

// The velocity, as a share of top speed, for a stick pushed to (x, y).
// ko: 스틱을 (x, y)로 밀었을 때의 속도를 최고 속력에 대한 비율로 구합니다.
export function velocity(x: number, y: number): Vector {
  const length = Math.hypot(x, y);
  if (length < 0.2) return { x: 0, y: 0 };
  const divisor = Math.max(length, 1);
  return { x: x / divisor, y: y / divisor };
}

const view = figure(-2, 2, -1.25, 1.25);
const stick = handle('stick', {
  x: 1,
  y: 0.8,
  view,
  step: 0.05,
  label: { en: 'The stick', ko: '스틱' },
});

export function draw(): void {
  stick.x = Math.min(Math.max(stick.x, -1), 1);
  stick.y = Math.min(Math.max(stick.y, -1), 1);
  const { x, y } = velocity(stick.x, stick.y);
  gl.clear();
  outline(box(-1, -1, 2, 2), FAINT);
  path(arc([0, 0], 1), GREY);
  path(arc([0, 0], 0.2), GREY);
  arrow([0, 0], [x, y], BLUE, 3);
  readout({ en: 'Speed', ko: '속력' }, Math.hypot(x, y));
}
