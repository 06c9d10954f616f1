import { gl, readout, slider, toggle } from 'engine';
import {
  BLUE,
  box,
  dot,
  faded,
  figure,
  fill,
  GREEN,
  GREY,
  label,
  line,
  RED,
  YELLOW,
} from '../../../kit/figure';
import { Stepper } from './fixed-step';

const SHOT_UNITS_PER_MS = 0.06;
const STEP_MS = 20;
const CAP_MS = 100;
const TARGET_LEFT = 20;
const TARGET_RIGHT = 24;

figure(-4, 66, -12, 20);
const gap = slider('gap', {
  min: 10,
  max: 1000,
  value: 750,
  step: 10,
  label: { en: 'Gap between frames (ms)', ko: '프레임 사이 간격(ms)' },
});
const fixed = toggle('fixed', {
  label: { en: 'Fixed step of 20 ms', ko: '20 ms 고정 스텝' },
});
const capped = toggle('capped', {
  label: { en: 'Cap at 100 ms', ko: '100 ms로 제한' },
});

export function draw(): void {
  const longestMs = capped.value ? CAP_MS : Infinity;
  const stepper = new Stepper(STEP_MS, longestMs);
  const stops: number[] = [];
  let shotX = 0;
  const step = (ms: number): void => {
    shotX += SHOT_UNITS_PER_MS * ms;
    stops.push(shotX);
  };
  if (fixed.value) stepper.advance(gap.value, step);
  else step(Math.min(gap.value, longestMs));
  const hits = (x: number): boolean => x >= TARGET_LEFT && x <= TARGET_RIGHT;

  gl.clear();
  fill(box(TARGET_LEFT, -4, TARGET_RIGHT - TARGET_LEFT, 14), faded(RED, 0.45));
  label({ en: 'Target', ko: '표적' }, [22, 12.5], RED);
  line([0, 3], [shotX, 3], faded(BLUE, 0.5));
  dot([0, 3], GREY, 5);
  label({ en: 'Shot', ko: '탄' }, [0, 6.5], GREY);
  for (const x of stops) dot([x, 3], hits(x) ? YELLOW : BLUE, 3.5);
  if (stops.some(hits)) label({ en: 'Hit', ko: '명중' }, [22, -7.5], GREEN);
  else if (shotX > TARGET_RIGHT) {
    label({ en: 'Jumped over it', ko: '건너뛰었습니다' }, [22, -7.5], YELLOW);
  } else label({ en: 'Not there yet', ko: '아직 가는 중' }, [22, -7.5], GREY);
  readout({ en: 'Updates', ko: '갱신 횟수' }, stops.length);
  readout('leftoverMs', stepper.leftoverMs);
}
