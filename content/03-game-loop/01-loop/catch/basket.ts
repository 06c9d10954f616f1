import { keys } from 'engine';

export const COLUMNS = 80;
export const ROWS = 25;
export const BASKET_ROW = 19;
// The basket's x is its middle, with this many cells on each side.
// ko: 바구니의 x는 가운데 칸이고, 양옆으로 이만큼의 칸이 더 있습니다.
export const BASKET_HALF = 3;
export const BASKET = '\\_____/';
export const STAR = '-*-';
export const TOUCH_BUTTONS = { KeyJ: '◀', KeyL: '▶', KeyQ: 'Q' };

// #region poll
function isActive(code: string): boolean {
  return keys.isDown(code) || keys.wasPressed(code);
}

// -1 for left, 1 for right, 0 for neither or both.
// ko: 왼쪽은 -1, 오른쪽은 1, 둘 다 누르거나 둘 다 떼면 0입니다.
export function readDirection(): number {
  const left = isActive('KeyJ') ? 1 : 0;
  const right = isActive('KeyL') ? 1 : 0;
  return right - left;
}
// #endregion

// The nearest x at which the whole basket is on the screen.
// ko: 바구니가 화면을 벗어나지 않는 가장 가까운 x입니다.
export function onScreen(x: number): number {
  return Math.min(Math.max(x, BASKET_HALF), COLUMNS - 1 - BASKET_HALF);
}

// What falls is three cells wide, with x in its middle.
// ko: 떨어지는 것은 너비가 세 칸이고, x는 가운데 칸입니다.
export function touches(basketX: number, x: number): boolean {
  return Math.abs(x - basketX) <= BASKET_HALF + 1;
}
