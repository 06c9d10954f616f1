import { gl, readout, slider } from 'engine';
import * as kit from '../../../kit/figure';
import { TURN_MS } from '../../01-loop/catch/framework';
import { Pacer } from './pacer';

const SHOWN_MS = 340;
kit.figure(-12, 352, 0, 150);
const hz = slider('hz', { min: 50, max: 144, value: 75 });

// The times at which the browser calls, on a display of `rate` Hz.
// ko: 주사율이 `rate` Hz인 디스플레이에서 브라우저가 호출하는 시각들입니다.
function callTimes(rate: number, untilMs: number): number[] {
  const times: number[] = [];
  for (let call = 1; (call * 1000) / rate <= untilMs; call++) {
    times.push((call * 1000) / rate);
  }
  return times;
}

export function turnTimes(calls: number[]): number[] {
  const pacer = new Pacer();
  return calls.filter((nowMs) => pacer.isDue(nowMs));
}

export function draw(): void {
  gl.clear();
  for (let ms = 0; ms < SHOWN_MS; ms += TURN_MS) {
    kit.dashed([ms, 30], [ms, 140], kit.GREY);
    kit.label(String(ms), [ms, 18], kit.GREY);
  }
  const calls = callTimes(hz.value, SHOWN_MS);
  for (const ms of calls) kit.line([ms, 40], [ms, 65], kit.BLUE, 3);
  for (const ms of turnTimes(calls))
    kit.line([ms, 40], [ms, 115], kit.YELLOW, 5);
  const turns = turnTimes(callTimes(hz.value, 10_000)).length;
  readout({ en: 'Turns a second', ko: '초당 턴 수' }, turns / 10);
}
