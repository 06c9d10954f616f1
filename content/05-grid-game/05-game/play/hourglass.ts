import { type Random, roll } from './dice';

export interface Hourglass {
  state: 'hidden' | 'shown' | 'taken';
  counter: number;
  x: number;
  y: number;
}

export function createHourglass(): Hourglass {
  return { state: 'hidden', counter: 0, x: 0, y: 0 };
}

// #region hourglass
// How far the counter runs before the state changes.
// ko: 상태가 바뀌기 전까지 카운터가 올라가는 한계입니다.
export function counterLimit(state: Hourglass['state'], level: number): number {
  return state === 'taken' ? 500 + 500 * level : 6000 / level;
}

export function tickHourglass(
  hourglass: Hourglass,
  level: number,
  stepPixels: number,
  random: Random,
): void {
  hourglass.counter += stepPixels;
  if (hourglass.counter <= counterLimit(hourglass.state, level)) return;
  hourglass.counter = 0;
  hourglass.state = hourglass.state === 'hidden' ? 'shown' : 'hidden';
  if (hourglass.state === 'shown') {
    hourglass.x = roll(random, 1, 10);
    hourglass.y = roll(random, 0, 10);
  }
}
// #endregion
