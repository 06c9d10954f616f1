import { gl, readout, slider } from 'engine';
import {
  BLUE,
  box,
  FAINT,
  figure,
  fill,
  GREY,
  label,
  line,
  ORANGE,
} from '../../../kit/figure';

const FRAME_MS = 1000 / 144;
const FRAMES = 24;
const MS_PER_HOUR = 3_600_000;

figure(-3, 25, -4.5, 10.5);
const hours = slider('hours', {
  min: 0,
  max: 72,
  value: 12,
  label: {
    en: 'Hours since the clock started',
    ko: '시계가 켜진 뒤 흐른 시간',
  },
});

// Math.fround rounds a number to the nearest 32-bit float.
// ko: Math.fround는 수를 가장 가까운 32비트 float로 반올림합니다.
function measuredMs(frame: number): number {
  const before = hours.value * MS_PER_HOUR + frame * FRAME_MS;
  return Math.fround(before + FRAME_MS) - Math.fround(before);
}

export function draw(): void {
  const heightOf = (ms: number): number => ms / 2;
  const gaps = Array.from({ length: FRAMES }, (_, frame) => measuredMs(frame));
  gl.clear();
  for (const ms of [0, 4, 8, 12, 16]) {
    line([0, heightOf(ms)], [FRAMES, heightOf(ms)], FAINT, 1);
    label(`${ms}`, [-0.6, heightOf(ms)], GREY, 'right');
  }
  gaps.forEach((ms, frame) => {
    fill(box(frame + 0.15, 0, 0.7, heightOf(ms)), BLUE);
  });
  line([0, heightOf(FRAME_MS)], [FRAMES, heightOf(FRAME_MS)], ORANGE, 2);
  label(
    {
      en: 'dt from 32-bit timestamps (ms)',
      ko: '32비트 시각으로 구한 dt (ms)',
    },
    [12, -1.4],
    BLUE,
  );
  label({ en: 'True dt: 6.94 ms', ko: '실제 dt: 6.94 ms' }, [12, -2.8], ORANGE);
  readout({ en: 'Shortest', ko: '최솟값' }, Math.min(...gaps));
  readout({ en: 'Longest', ko: '최댓값' }, Math.max(...gaps));
}
