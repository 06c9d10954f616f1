import { type Color, gl, type Point, readout, slider } from 'engine';
import {
  BLUE,
  dot,
  FAINT,
  figure,
  GREEN,
  GREY,
  label,
  line,
  path,
  RED,
  YELLOW,
} from '../../../kit/figure';
import { advance, createWalker, isOnCrossing } from '../walk/walker';

const TICKS = 20;

// Time runs to the right, ten units a tick, and fineX upwards.
// ko: 시간은 오른쪽으로(한 틱에 10), fineX는 위로 커집니다.
const UNITS_A_TICK = 10;
const UNITS_A_PIXEL = 1.4;
figure(-28, 212, -26, 124);
const step = slider('step', { min: 1, max: 20, value: 5 });
const ticks = slider('ticks', {
  min: 0,
  max: TICKS,
  value: 8,
  label: { en: 'Ticks', ko: '틱' },
});

const place = (tick: number, fineX: number): Point => [
  tick * UNITS_A_TICK,
  fineX * UNITS_A_PIXEL,
];

function drawLevel(fineX: number, color: Color): void {
  line(place(0, fineX), place(TICKS, fineX), color);
  label(
    String(fineX),
    place(-0.5, fineX),
    color === FAINT ? GREY : color,
    'right',
  );
}

export function draw(): void {
  gl.clear();
  for (const fineX of [0, 20, 40]) drawLevel(fineX, FAINT);
  drawLevel(60, BLUE);
  label('fineX', place(-1.3, 80), GREY);
  label({ en: 'Crossing 1', ko: '교차점 1' }, place(0.3, 64), BLUE, 'left');
  for (let tick = 0; tick <= TICKS; tick += 5)
    label(String(tick), place(tick, -5), GREY);
  label({ en: 'Ticks', ko: '틱' }, place(TICKS / 2, -12), GREY);

  const walker = { ...createWalker(0, 0), x: 1 };
  const trail = [place(0, 0)];
  dot(trail[0], YELLOW);
  for (let tick = 1; tick <= ticks.value; tick++) {
    advance(walker, step.value);
    trail.push(place(tick, walker.fineX));
    const color = isOnCrossing(walker)
      ? GREEN
      : walker.fineX > 60
        ? RED
        : YELLOW;
    path(trail.slice(-2), color);
    dot(trail[tick], color);
  }
  readout('x', walker.x);
  readout('fineX', walker.fineX);
  readout('isOnCrossing', String(isOnCrossing(walker)));
}
