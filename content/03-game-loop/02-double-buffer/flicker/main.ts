import {
  button,
  type CharScreen,
  gl,
  loop,
  readout,
  toggle,
  type Words,
} from 'engine';
import * as kit from '../../../kit/figure';
import { DoubleScreen } from '../night/double-screen';
import { COLUMNS, ROWS, renderStep, STEPS } from './slow-render';

// Keep this slow: fast flicker can harm people with photosensitive epilepsy.
// ko: 느리게 유지하세요. 빠른 깜빡임은 광과민성 발작을 일으킬 수 있습니다.
const SECONDS_A_STEP = 0.7;

kit.figure(0, 1280, 0, 800);
loop.setFixedStep(SECONDS_A_STEP);
const playing = toggle('playing', {
  value: true,
  label: { en: 'Automatic', ko: '자동 진행' },
});
button('step', step, { label: { en: 'Next step', ko: '다음 단계' } });

export const single = new DoubleScreen();
export const double = new DoubleScreen();
single.init(COLUMNS, ROWS, 1);
double.init(COLUMNS, ROWS, 2);
let count = 0;
while (count <= STEPS.length) step();

function step(): void {
  renderStep(single, count);
  renderStep(double, count);
  count++;
}

export function update(): void {
  if (playing.value) step();
}

function show(buffer: CharScreen, x: number, y: number, title: Words): void {
  const color = buffer === double.back() ? kit.GREY : kit.INK;
  gl.drawCharScreen(buffer, x, y, 2);
  kit.outline(kit.box(x, y, COLUMNS * 16, ROWS * 32), color);
  kit.label(title, [x, y + ROWS * 32 + 30], color, 'left');
}

export function draw(): void {
  gl.clear();
  show(single.front(), 40, 430, {
    en: 'One buffer: what you see',
    ko: '버퍼 하나: 보이는 화면',
  });
  show(double.front(), 40, 40, {
    en: 'Two buffers: what you see',
    ko: '버퍼 둘: 보이는 화면',
  });
  show(double.back(), 664, 40, {
    en: 'Two buffers: the hidden one',
    ko: '버퍼 둘: 숨은 버퍼',
  });
  const latest = (count - 1) % STEPS.length;
  for (const [i, name] of STEPS.entries()) {
    const y = 690 - 58 * i;
    kit.label(name, [900, y], i === latest ? kit.YELLOW : kit.GREY, 'left');
    if (i === latest) kit.arrow([820, y], [880, y], kit.YELLOW);
  }
  readout({ en: 'Just ran', ko: '방금 실행한 단계' }, STEPS[latest]);
}
