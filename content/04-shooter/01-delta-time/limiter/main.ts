import { gl, readout, slider } from 'engine';
import { FAINT, figure, GREEN, GREY, label, line } from '../../../kit/figure';
import { countDraws } from './render-limit';

const SHOWN_MS = 200;

figure(-10, 210, -35, 55);
const hz = slider('hz', {
  min: 30,
  max: 1000,
  value: 144,
  label: { en: 'Updates a second', ko: '초당 갱신 횟수' },
});

export function draw(): void {
  gl.clear();
  let drawn = 0;
  for (let update = 1; (update * 1000) / hz.value <= SHOWN_MS; update++) {
    const ms = (update * 1000) / hz.value;
    const total = countDraws(1000 / hz.value, update);
    if (total > drawn) line([ms, 0], [ms, 30], GREEN, 3);
    else line([ms, 0], [ms, 12], GREY, 1);
    drawn = total;
  }
  line([0, 0], [SHOWN_MS, 0], FAINT);
  label('0', [0, -8], GREY);
  label('200 ms', [SHOWN_MS, -8], GREY, 'right');
  label({ en: 'Update and draw', ko: '갱신하고 그리기' }, [100, 42], GREEN);
  label({ en: 'Update only', ko: '갱신만 하기' }, [100, -20], GREY);
  readout(
    { en: 'Draws a second', ko: '초당 그린 횟수' },
    countDraws(1000 / hz.value, hz.value),
  );
}
