import { button, choice, gl, type Point, readout } from 'engine';
import * as kit from '../../../kit/figure';

type Phase = 'init' | 'quit?' | 'update' | 'render' | 'release';

const CELLS = 13;
const PLACES: Record<Phase, Point> = {
  init: [80, 320],
  'quit?': [240, 320],
  update: [400, 320],
  render: [560, 320],
  release: [240, 220],
};

kit.figure(0, 640, 0, 400);
const key = choice('key', ['none', 'j', 'l', 'q'], {
  value: 'l',
  label: { en: 'Key held', ko: '누르고 있는 키' },
  labels: { none: { en: 'none', ko: '없음' }, j: 'j', l: 'l', q: 'q' },
});
button('step', step, { label: { en: 'Next step', ko: '다음 단계' } });

const START_X = 6;
let phase: Phase = 'init';
let x = START_X;
let shownX: number | null = null;

function nextPhase(): Phase {
  if (phase === 'quit?') return key.value === 'q' ? 'release' : 'update';
  if (phase === 'update') return 'render';
  return phase === 'release' ? 'init' : 'quit?';
}

function step(): void {
  phase = nextPhase();
  if (phase === 'init') x = START_X;
  if (phase === 'update' && key.value === 'j') x = Math.max(x - 1, 0);
  if (phase === 'update' && key.value === 'l') x = Math.min(x + 1, CELLS - 1);
  if (phase === 'render') shownX = x;
  if (phase === 'release') shownX = null;
}

function drawChart(): void {
  for (const [name, [midX, midY]] of Object.entries(PLACES)) {
    const isNow = name === phase;
    const corners = kit.box(midX - 55, midY - 22, 110, 44);
    kit.fill(corners, isNow ? kit.YELLOW : kit.FAINT);
    kit.label(name, [midX, midY], isNow ? kit.PAPER : kit.INK);
  }
  for (const left of [137, 297, 457]) {
    kit.arrow([left, 320], [left + 45, 320], kit.GREY);
  }
  kit.arrow([240, 296], [240, 245], kit.GREY);
  kit.label('q', [255, 272], kit.GREY);
  kit.line([560, 344], [560, 378], kit.GREY, 2);
  kit.line([560, 378], [240, 378], kit.GREY, 2);
  kit.arrow([240, 378], [240, 345], kit.GREY);
}

function drawScreen(): void {
  kit.label({ en: 'In memory', ko: '메모리' }, [25, 145], kit.GREY, 'left');
  kit.label(`x = ${x}`, [140, 145], kit.BLUE, 'left');
  kit.label({ en: 'On screen', ko: '화면' }, [25, 80], kit.GREY, 'left');
  for (let cell = 0; cell < CELLS; cell++) {
    const left = 140 + cell * 36;
    kit.fill(kit.box(left, 55, 34, 50), kit.PANEL);
    kit.label(String(cell), [left + 17, 36], kit.GREY);
    if (cell === shownX) kit.label('\\_/', [left + 17, 80], kit.YELLOW);
  }
}

export function draw(): void {
  gl.clear();
  drawChart();
  drawScreen();
  readout({ en: 'Just ran', ko: '방금 실행한 단계' }, phase);
  readout('x', x);
}
