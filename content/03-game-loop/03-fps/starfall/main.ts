import { gl, keys, now, random, surface } from 'engine';
import {
  COLUMNS,
  ROWS,
  readDirection,
  TOUCH_BUTTONS,
} from '../../01-loop/catch/basket';
import { type Game, start, turn } from '../../01-loop/catch/framework';
import { WHITE } from '../../02-double-buffer/night/colors';
import { DoubleScreen } from '../../02-double-buffer/night/double-screen';
import { drawSky, drawTown } from '../../02-double-buffer/night/town';
import { FpsCounter } from '../plot/fps-counter';
import { Round } from './star-rules';
import { playEnding, playOutcome } from './star-sounds';
import { drawPlay, drawResult, drawStatus, drawTitle } from './star-view';

const screen = new DoubleScreen();
const counter = new FpsCounter();
let phase: 'title' | 'play' | 'result' = 'title';
let round = new Round();
let best = 0;

function play(): void {
  for (const outcome of round.advance(readDirection(), random)) {
    playOutcome(outcome, round.multiplier());
  }
  if (!round.isOver()) return;
  phase = 'result';
  best = Math.max(best, round.score);
  playEnding(round.lives > 0);
}

// #region game
const game: Game = {
  init(): void {
    screen.init(COLUMNS, ROWS);
  },
  update(): void {
    counter.count(now());
    if (phase === 'play') play();
    else if (keys.wasPressed('Space')) {
      round = new Round();
      phase = 'play';
    }
  },
  render(): void {
    screen.clear();
    drawSky(screen);
    drawTown(screen);
    if (phase === 'title') drawTitle(screen);
    if (phase === 'play') drawPlay(screen, round);
    if (phase === 'result') drawResult(screen, round, best);
    drawStatus(screen, round, counter.fps);
    screen.flip();
  },
  release(): void {
    screen.release();
    screen.setColor(WHITE);
    screen.print(36, 2, 'GOODBYE');
  },
};
// #endregion

surface.setSize(COLUMNS * 8, ROWS * 16);
keys.showTouchButtons({ ...TOUCH_BUTTONS, Space: { en: 'Start', ko: '시작' } });
start(game);

export function update(): void {
  turn(game);
}

export function draw(): void {
  gl.drawCharScreen(screen.front());
}
