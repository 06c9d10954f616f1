import { type Color, gl, readout, slider, type Words } from 'engine';
import {
  BLUE,
  box,
  dot,
  FAINT,
  figure,
  fill,
  GREEN,
  GREY,
  INK,
  label,
  RED,
  YELLOW,
} from '../../../kit/figure';
import { counterLimit } from '../play/hourglass';
import {
  enemyCount,
  firstStage,
  nextStage,
  ticksPerEnemyStep,
} from '../play/progress';

// The player's speed in pixels, which is also the counter's, each second.
// ko: 플레이어가 1초에 가는 픽셀 수입니다. 카운터도 1초에 이만큼 늘어납니다.
const PER_SECOND = 500;
const BAR_X = 190;
const BAR_WIDTH = 330;
const LONGEST_SECONDS = 12;

figure(0, 640, 360, 0);
const cleared = slider('cleared', {
  min: 0,
  max: 15,
  value: 4,
  label: { en: 'Stages cleared', ko: '깬 스테이지 수' },
});

function drawRow(y: number, name: Words, count: number, color: Color): void {
  label(name, [30, y], INK, 'left');
  for (let i = 0; i < count; i++) dot([BAR_X + 9 + 28 * i, y], color, 9);
}

function drawBar(
  y: number,
  name: Words,
  share: number,
  amount: string,
  color: Color,
): void {
  label(name, [30, y], INK, 'left');
  fill(box(BAR_X, y - 9, BAR_WIDTH, 18), FAINT);
  fill(box(BAR_X, y - 9, BAR_WIDTH * share, 18), color);
  label(amount, [BAR_X + BAR_WIDTH + 14, y], GREY, 'left');
}

export function draw(): void {
  // Two lives are left, so that a returned life can be seen.
  // ko: 목숨을 돌려받는 것이 보이도록 두 개만 남겨 둡니다.
  const progress = { ...firstStage(), lives: 2 };
  for (let i = 0; i < cleared.value; i++) nextStage(progress);
  const { shownLevel, stage, level, lives } = progress;
  const pace = 1 / ticksPerEnemyStep(progress);
  const wait = counterLimit('hidden', level) / PER_SECOND;
  const freeze = counterLimit('taken', level) / PER_SECOND;

  gl.clear();
  label(`Level: ${shownLevel}   Stage: ${stage}`, [30, 36], YELLOW, 'left');
  drawRow(85, { en: 'Lives', ko: '목숨' }, lives, GREEN);
  drawRow(130, { en: 'Enemies', ko: '적' }, enemyCount(progress), RED);
  drawBar(
    185,
    { en: 'Your speed', ko: '내 속력' },
    1,
    `${PER_SECOND} px/s`,
    GREEN,
  );
  drawBar(
    220,
    { en: 'Their speed', ko: '적의 속력' },
    pace,
    `${Math.round(PER_SECOND * pace)} px/s`,
    RED,
  );
  drawBar(
    280,
    { en: 'Hourglass after', ko: '모래시계 대기 시간' },
    wait / LONGEST_SECONDS,
    `${wait} s`,
    YELLOW,
  );
  drawBar(
    315,
    { en: 'Freeze lasts', ko: '얼어 있는 시간' },
    freeze / LONGEST_SECONDS,
    `${freeze} s`,
    BLUE,
  );
  readout('shownLevel', shownLevel);
  readout('level', level);
  readout('stage', stage);
}
