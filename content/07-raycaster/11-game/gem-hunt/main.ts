import {
  droppedLevel,
  gl,
  keys,
  loop,
  offerFile,
  PixelBuffer,
  readout,
  surface,
} from 'engine';
import { encodeBmp } from '../../../../lib/formats/bmp';
import { readWish, TOUCH_BUTTONS } from '../../07-movement/stroll/controls';
import { drawVictory } from './hud';
import { castleLevel, levelOf } from './level';
import { render } from './render';
import { DEFAULT_SIZE, fitted, SCREEN } from './resolution';
import { advance, hasWon, newGame } from './rules';
import { playPickUp, playVictory } from './sounds';

// #region start
const file = droppedLevel();
const level = file ? levelOf(file) : castleLevel();
const { width, height } = fitted(file?.resolution ?? DEFAULT_SIZE, SCREEN);
// #endregion
surface.setSize(width, height);
keys.showTouchButtons({ ...TOUCH_BUTTONS, KeyR: 'R' });
const buffer = new PixelBuffer(width, height);
let game = newGame(level);

// #region save
render(buffer, level, game);
offerFile('first-frame.bmp', encodeBmp(buffer));
// #endregion

export function update(dt: number): void {
  if (keys.wasPressed('Escape')) loop.quit();
  if (keys.wasPressed('KeyR')) game = newGame(level);
  const itemsBefore = game.itemsLeft.length;
  game = advance(level, game, readWish(dt), dt);
  if (game.itemsLeft.length === itemsBefore) return;
  if (hasWon(level, game)) playVictory();
  else playPickUp();
}

export function draw(): void {
  render(buffer, level, game);
  gl.drawPixels(buffer);
  if (hasWon(level, game)) drawVictory(game);

  const total = level.items.length;
  if (total > 0) {
    const found = total - game.itemsLeft.length;
    readout({ en: 'Found', ko: '찾은 수' }, `${found} / ${total}`);
  }
  readout({ en: 'Resolution', ko: '해상도' }, `${width} × ${height}`);
}
