import { choice, gl, readout, slider } from 'engine';
import {
  BLUE,
  box,
  faded,
  figure,
  fill,
  GREY,
  INK,
  label,
  line,
  YELLOW,
} from '../../../kit/figure';
import { type Step, tickSeconds } from '../walk/walker';

const SHOWN_MS = 100;

figure(-6, 106, 48, 0);
const stepChoice = choice('step', ['1', '2', '4', '5', '10', '20'], {
  value: '5',
});
const hz = slider('hz', {
  min: 30,
  max: 144,
  value: 60,
  step: 6,
  label: { en: 'Frames a second', ko: '초당 프레임 수' },
});

export function draw(): void {
  const step = Number(stepChoice.value) as Step;
  const tickMs = Math.round(tickSeconds(step) * 1000);
  const ticksBy = (frame: number): number =>
    Math.floor((frame * 1000) / (hz.value * tickMs));
  const frameMs = 1000 / hz.value;

  gl.clear();
  label({ en: 'Ticks', ko: '틱' }, [0, 5], YELLOW, 'left');
  for (let frame = 0; (frame + 1) * 1000 <= SHOWN_MS * hz.value; frame++) {
    const left = frame * frameMs;
    fill(box(left, 9, frameMs, 21), faded(BLUE, frame % 2 ? 0.15 : 0.3));
    const count = ticksBy(frame + 1) - ticksBy(frame);
    label(String(count), [left + frameMs / 2, 25], INK);
  }
  for (let ms = tickMs; ms <= SHOWN_MS; ms += tickMs)
    line([ms, 9], [ms, 18], YELLOW, 2);
  label(
    {
      en: 'Frames, with the ticks that each one runs',
      ko: '프레임과, 그 프레임에서 실행하는 틱의 수',
    },
    [0, 34],
    BLUE,
    'left',
  );
  line([0, 39], [SHOWN_MS, 39], GREY);
  for (let ms = 0; ms <= SHOWN_MS; ms += 20) {
    line([ms, 39], [ms, 40], GREY);
    label(`${ms} ms`, [ms, 43], GREY);
  }

  readout({ en: 'One tick', ko: '한 틱' }, `${tickMs} ms`);
  readout(
    { en: 'Pixels a second', ko: '초당 픽셀 수' },
    (step * 1000) / tickMs,
  );
}
