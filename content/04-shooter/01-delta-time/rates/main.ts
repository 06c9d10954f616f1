import { choice, gl, readout, slider } from 'engine';
import {
  BLUE,
  dashed,
  FAINT,
  figure,
  GREY,
  label,
  line,
  YELLOW,
} from '../../../kit/figure';
import { drawPlane } from '../flight/plane-art';
import { assigning, byFrame, byTime, positionAfter } from './motion';

const RULES = { byFrame, byTime, assigning };
const LANES = [
  { hz: 30, x: 8 },
  { hz: 60, x: 22 },
  { hz: 144, x: 36 },
];

figure(-6, 46, -5, 27.5);
const seconds = slider('seconds', {
  min: 0,
  max: 5,
  value: 4,
  step: 0.5,
  label: { en: 'Seconds', ko: '시간(초)' },
});
const rule = choice('rule', ['byFrame', 'byTime', 'assigning'], {
  label: { en: 'Each frame', ko: '프레임마다' },
  labels: {
    byFrame: 'y += 2 / 60',
    byTime: 'y += 2 * dt',
    assigning: 'y = 2 * dt',
  },
});

export function draw(): void {
  gl.clear();
  for (let y = 0; y <= 25; y += 5) {
    line([0, y], [44, y], FAINT, 1);
    label(`${y}`, [-1.5, y], GREY, 'right');
  }
  const wanted = 2 * seconds.value;
  dashed([0, wanted], [44, wanted], YELLOW, 1.5);
  const reached = LANES.map(({ hz }) =>
    positionAfter(RULES[rule.value], hz, seconds.value),
  );
  LANES.forEach(({ hz, x }, lane) => {
    line([x, 0], [x, reached[lane]], BLUE, 3);
    label(`${hz} Hz`, [x, -3.4]);
    readout(`${hz} Hz`, reached[lane]);
  });
  LANES.forEach(({ x }, lane) => {
    drawPlane(lane, x, reached[lane]);
  });
}
