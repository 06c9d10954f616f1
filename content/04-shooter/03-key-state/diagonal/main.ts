import { gl, readout, toggle } from 'engine';
import {
  arc,
  arrow,
  BLUE,
  figure,
  GREY,
  label,
  ORANGE,
  path,
} from '../../../kit/figure';
import { normalise } from '../pilot/steering';

figure(-2.4, 2.4, -1.4, 1.4);
const normalised = toggle('normalised', {
  label: { en: 'Normalise', ko: '정규화' },
});

export function draw(): void {
  gl.clear();
  path(arc([0, 0], 1), GREY, 1);
  for (const x of [-1, 0, 1]) {
    for (const y of [-1, 0, 1]) {
      if (x === 0 && y === 0) continue;
      const tip = normalised.value ? normalise({ x, y }) : { x, y };
      const length = Math.hypot(tip.x, tip.y);
      const color = length > 1.01 ? ORANGE : BLUE;
      const outwards = 1 + 0.22 / length;
      arrow([0, 0], [tip.x, tip.y], color);
      label(length.toFixed(2), [tip.x * outwards, tip.y * outwards], color);
      if (x === 1 && y === 1) readout('▶ + ▲', [tip.x, tip.y]);
    }
  }
}
