import { keys } from 'engine';
import { type Direction, isOnCrossing, type Walker } from './walker';

const DIRECTIONS: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

export const ARROW_BUTTONS = {
  ArrowLeft: '◀',
  ArrowUp: '▲',
  ArrowDown: '▼',
  ArrowRight: '▶',
};

// #region read
// The arrows that are held, newest first, and a press still to be used.
// ko: 누르고 있는 화살표 키(최근 것부터)와, 아직 쓰지 않은 입력입니다.
let held: string[] = [];
let waiting: string | undefined;

// Call this once a tick.
// ko: 틱마다 한 번 호출합니다.
export function readArrows(player: Walker): Direction | null {
  for (const { code, down } of keys.events) {
    if (!(code in DIRECTIONS)) continue;
    held = held.filter((other) => other !== code);
    if (down) {
      held.unshift(code);
      waiting = code;
    }
  }
  if (!isOnCrossing(player)) return null;
  const code = waiting ?? held[0];
  waiting = undefined;
  return code ? DIRECTIONS[code] : null;
}
// #endregion

export function forgetPress(): void {
  waiting = undefined;
}
