import { CharScreen, gl, keys, say, surface } from 'engine';
import {
  BASKET,
  BASKET_HALF,
  BASKET_ROW,
  COLUMNS,
  ROWS,
  readDirection,
  STAR,
  TOUCH_BUTTONS,
} from './basket';
import { type Game, start, turn } from './framework';
import { advance, newWorld, type World } from './one-star';

const SPACE = 32;
const HELP = {
  en: 'J left   L right   Q quit',
  ko: 'J 왼쪽   L 오른쪽   Q 종료',
};
const screen = new CharScreen(COLUMNS, ROWS);
let world: World;

// #region parts
const game: Game = {
  init(): void {
    world = newWorld();
  },
  update(): void {
    advance(world, readDirection());
  },
  render(): void {
    screen.chars.fill(SPACE);
    screen.print(2, 0, `SCORE ${world.score}`);
    screen.print(world.starX - 1, world.starY, STAR);
    screen.print(world.basketX - BASKET_HALF, BASKET_ROW, BASKET);
    screen.print(0, BASKET_ROW + 1, '▀'.repeat(COLUMNS));
    screen.print(2, ROWS - 2, say(HELP));
  },
  release(): void {
    screen.print(36, 10, 'GOODBYE');
  },
};
// #endregion

// A cell is 8 x 16 pixels.
// ko: 한 칸은 8 x 16 픽셀입니다.
surface.setSize(COLUMNS * 8, ROWS * 16);
keys.showTouchButtons(TOUCH_BUTTONS);

// #region engine
start(game);

export function update(): void {
  turn(game);
}

export function draw(): void {
  gl.drawCharScreen(screen);
}
// #endregion
