import { keys, loop, slider } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import {
  ARROW_BUTTONS,
  forgetPress,
  readArrows,
} from '../../04-movement/walk/arrows';
import { type Step, tickSeconds } from '../../04-movement/walk/walker';
import { drawGame } from './game-view';
import { createGame, tick } from './rules';
import { SOUNDS } from './sounds';

export { resize };

const STEP: Step = 5;

setUpScreen(640, 480);
keys.showTouchButtons({ ...ARROW_BUTTONS, KeyA: 'A', Space: 'Space' });
const speed = slider('speed', {
  min: 40,
  max: 100,
  value: 100,
  step: 10,
  label: { en: 'Speed (%)', ko: '속도(%)' },
});

let game = createGame(STEP, Math.random);
let spinDegrees = 0;
let smooth = true;

function followSpeed(): void {
  loop.setFixedStep(tickSeconds(STEP) * (100 / speed.value));
}
followSpeed();

// #region update
export function update(): void {
  followSpeed();
  if (keys.wasPressed('KeyA')) smooth = !smooth;
  if (keys.wasPressed('Space') && game.phase === 'over') {
    game = createGame(STEP, Math.random);
  }

  const direction = readArrows(game.player);
  const events = tick(game, direction, Math.random);
  for (const event of events) SOUNDS[event](game);
  if (game.phase !== 'playing') forgetPress();
  spinDegrees += 0.5 * STEP;
}
// #endregion

export function draw(): void {
  drawGame(game, spinDegrees, smooth);
}
