import { gl, say, type Words } from 'engine';
import { BASKET_ROW, COLUMNS, ROWS, STAR } from '../../01-loop/catch/basket';
import { TURN_MS } from '../../01-loop/catch/framework';
import * as color from '../../02-double-buffer/night/colors';
import type { DoubleScreen } from '../../02-double-buffer/night/double-screen';
import { drawBasket } from '../../02-double-buffer/night/town';
import { LIFE_BONUS, ROUND_TURNS, type Round } from './star-rules';

const CELL_PIXELS = 8;
const POINTS_SHOWN_TURNS = 10;
const TIME_BAR_CELLS = 20;
const LOOKS = {
  star: { rows: [' ▄ ', '▀█▀'], ink: color.YELLOW, fill: color.BLACK },
  gem: { rows: ['<$>'], ink: color.WHITE, fill: color.DARK_CYAN },
  rock: { rows: ['▀▄▀', '▀ ▀'], ink: color.RED, fill: color.BLACK },
};
const TITLE = [
  '▄▀▀ ▀█▀ ▄▀▄ █▀▄ █▀▀ ▄▀▄ █   █  ',
  ' ▀▄  █  █▀█ █▀▄ █▀  █▀█ █   █  ',
  '▀▀   ▀  ▀ ▀ ▀ ▀ ▀   ▀ ▀ ▀▀▀ ▀▀▀',
];
const MEDALS: [score: number, name: Words][] = [
  [2000, { en: 'Bronze', ko: '동메달' }],
  [5000, { en: 'Silver', ko: '은메달' }],
  [9000, { en: 'Gold', ko: '금메달' }],
];

function centre(
  screen: DoubleScreen,
  y: number,
  ink: number,
  words: Words,
): void {
  const text = say(words);
  screen.setColor(ink);
  screen.print((COLUMNS - gl.textWidth(text) / CELL_PIXELS) / 2, y, text);
}

function drawThing(
  screen: DoubleScreen,
  kind: keyof typeof LOOKS,
  x: number,
  y: number,
): void {
  const { rows, ink, fill } = LOOKS[kind];
  const top = y + 1 - rows.length;
  screen.setColor(ink, fill);
  for (const [row, text] of rows.entries())
    screen.print(x - 1, top + row, text);
}

export function drawPlay(screen: DoubleScreen, round: Round): void {
  const { points, x, turn } = round.lastCatch;
  if (points > 0 && round.turn - turn < POINTS_SHOWN_TURNS) {
    screen.setColor(color.GREEN);
    screen.print(x - 1, BASKET_ROW - 1, `+${points}`);
  }
  for (const thing of round.things) {
    if (thing.kind === 'rock') {
      screen.setColor(color.DARK_RED);
      screen.print(thing.x - 1, thing.y - 2, '░▒░');
    }
    drawThing(screen, thing.kind, thing.x, thing.y);
  }
}

export function drawStatus(
  screen: DoubleScreen,
  round: Round,
  fps: number,
): void {
  const fill = round.isHurt() ? color.DARK_RED : color.DARK_GREEN;
  drawBasket(screen, round.basketX, fill);

  const turnsLeft = ROUND_TURNS - round.turn;
  const cells = Math.ceil((TIME_BAR_CELLS * turnsLeft) / ROUND_TURNS);
  const seconds = Math.ceil((turnsLeft * TURN_MS) / 1000);
  screen.setColor(color.WHITE, color.DARK_BLUE);
  screen.print(0, 0, `  SCORE ${round.score}`.padEnd(COLUMNS));
  screen.print(61, 0, 'LIVES');
  screen.setColor(color.YELLOW, color.DARK_BLUE);
  screen.print(16, 0, `x${round.multiplier()}`);
  screen.setColor(color.CYAN, color.DARK_BLUE);
  screen.print(
    30,
    0,
    `${'▌'.repeat(cells).padEnd(TIME_BAR_CELLS, '·')} ${seconds}`,
  );
  screen.setColor(color.GREEN, color.DARK_BLUE);
  screen.print(67, 0, '\\_/ '.repeat(round.lives));
  screen.setColor(color.GREY, color.DARK_BLUE);
  screen.print(72, ROWS - 1, `FPS ${fps}`);
}

export function drawTitle(screen: DoubleScreen): void {
  for (const [row, line] of TITLE.entries()) {
    centre(screen, 4 + row, color.YELLOW, line);
  }
  drawThing(screen, 'star', 25, 9);
  drawThing(screen, 'gem', 25, 11);
  drawThing(screen, 'rock', 25, 14);
  screen.setColor(color.GREY);
  screen.print(
    29,
    9,
    say({
      en: '5 in a row raise the multiplier',
      ko: '5개 연속마다 배율이 오릅니다',
    }),
  );
  screen.print(
    29,
    11,
    say({ en: 'Worth four stars', ko: '별 네 개의 점수입니다' }),
  );
  screen.print(29, 14, say({ en: 'Costs a life', ko: '목숨을 하나 잃습니다' }));
  centre(screen, 17, color.WHITE, { en: 'Space to start', ko: 'Space로 시작' });
}

export function drawResult(
  screen: DoubleScreen,
  round: Round,
  best: number,
): void {
  if (round.lives === 0) centre(screen, 5, color.RED, 'GAME OVER');
  else {
    const bonus = round.lives * LIFE_BONUS;
    centre(screen, 5, color.GREEN, `YOU MADE IT!  LIFE BONUS ${bonus}`);
  }
  centre(screen, 7, color.WHITE, `SCORE ${round.score}    BEST ${best}`);
  for (const [i, [score, name]] of MEDALS.entries()) {
    const isWon = round.score >= score;
    screen.setColor(isWon ? color.YELLOW : color.DARK_GREY);
    screen.print(
      31,
      9 + 2 * i,
      `${isWon ? STAR : '   '} ${score} ${say(name)}`,
    );
  }
  centre(screen, 17, color.WHITE, {
    en: 'Space to play again',
    ko: 'Space로 다시 시작',
  });
}
