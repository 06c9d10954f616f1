import { gl, readout, slider, type Words } from 'engine';
import * as kit from '../../../kit/figure';
import { TURN_MS } from '../../01-loop/catch/framework';
import { frameMs, type Rule } from './hold';

const SHOWN_MS = 140;
const BAR_HEIGHT = 7;
const LANES: [Rule, Words][] = [
  ['none', { en: 'No waiting', ko: '기다리지 않음' }],
  ['over', { en: 'Spin until > 33', ko: '> 33이 될 때까지 바쁜 대기' }],
  ['reach', { en: 'Spin until >= 33', ko: '>= 33이 될 때까지 바쁜 대기' }],
  ['sleep', { en: 'Sleep for the rest', ko: '남은 시간만큼 잠자기' }],
];

kit.figure(-6, 146, 0, 95);
const workMs = slider('workMs', {
  min: 1,
  max: 50,
  value: 10,
  label: { en: 'Work in a frame (ms)', ko: '한 프레임의 작업 (ms)' },
});

function drawLane(rule: Rule, title: Words, y: number): void {
  const totalMs = frameMs(workMs.value, rule);
  const waiting = rule === 'sleep' ? kit.FAINT : kit.ORANGE;
  for (let startMs = 0; startMs < SHOWN_MS; startMs += totalMs) {
    const width = Math.min(totalMs, SHOWN_MS - startMs);
    const whole = kit.box(startMs, y, width, BAR_HEIGHT);
    kit.fill(whole, waiting);
    const work = Math.min(workMs.value, width);
    kit.fill(kit.box(startMs, y, work, BAR_HEIGHT), kit.BLUE);
    kit.outline(whole, kit.PAPER);
  }
  const fps = (1000 / totalMs).toFixed(1);
  const busyMs = rule === 'sleep' ? workMs.value : totalMs;
  const busy = Math.round((100 * busyMs) / totalMs);
  kit.label(title, [0, y + 11], kit.INK, 'left');
  kit.label(`${fps} fps  CPU ${busy}%`, [SHOWN_MS, y + 11], kit.INK, 'right');
  readout(title, `${totalMs} ms`);
}

export function draw(): void {
  gl.clear();
  for (const [i, [rule, title]] of LANES.entries()) {
    const y = 77 - 21 * i;
    drawLane(rule, title, y);
    for (let ms = 0; ms < SHOWN_MS; ms += TURN_MS) {
      kit.line([ms, y - 2], [ms, y + BAR_HEIGHT], kit.INK, 1);
    }
  }
  for (let ms = 0; ms < SHOWN_MS; ms += TURN_MS) {
    kit.label(`${ms}ms`, [ms + 1, 7], kit.GREY);
  }
}
