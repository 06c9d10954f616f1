import { gl, keys, surface } from 'engine';
import {
  COLUMNS,
  ROWS,
  readDirection,
  STAR,
  TOUCH_BUTTONS,
} from '../../01-loop/catch/basket';
import { type Game, start, turn } from '../../01-loop/catch/framework';
import { advance, newWorld, type World } from '../../01-loop/catch/one-star';
import { DARK_GREEN, WHITE, YELLOW } from './colors';
import { DoubleScreen } from './double-screen';
import { drawBasket, drawSky, drawTown } from './town';

const screen = new DoubleScreen();
let world: World;

const game: Game = {
  init(): void {
    screen.init(COLUMNS, ROWS);
    world = newWorld();
  },
  update(): void {
    advance(world, readDirection());
  },
  // #region render
  render(): void {
    screen.clear();
    drawSky(screen);
    drawTown(screen);
    drawBasket(screen, world.basketX, DARK_GREEN);
    screen.setColor(YELLOW);
    screen.print(world.starX - 1, world.starY, STAR);
    screen.setColor(WHITE);
    screen.print(2, 0, `SCORE ${world.score}`);
    screen.flip();
  },
  // #endregion
  release(): void {
    screen.release();
    screen.print(36, 10, 'GOODBYE');
  },
};

surface.setSize(COLUMNS * 8, ROWS * 16);
keys.showTouchButtons(TOUCH_BUTTONS);
start(game);

export function update(): void {
  turn(game);
}

export function draw(): void {
  gl.drawCharScreen(screen.front());
}
