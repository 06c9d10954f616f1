import { random } from 'engine';
import { BASKET_ROW, COLUMNS, onScreen, touches } from './basket';

const ROWS_A_TURN = 0.25;

export interface World {
  basketX: number;
  starX: number;
  starY: number;
  score: number;
}

export function newWorld(): World {
  return { basketX: COLUMNS / 2, starX: 52, starY: 2, score: 0 };
}

export function advance(world: World, direction: number): void {
  world.basketX = onScreen(world.basketX + direction);
  world.starY += ROWS_A_TURN;
  if (world.starY < BASKET_ROW) return;

  if (touches(world.basketX, world.starX)) world.score++;
  world.starX = onScreen(Math.floor(random() * COLUMNS));
  world.starY = 1;
}
