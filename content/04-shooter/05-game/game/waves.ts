import type { EnemyName } from './enemies';

export interface Arrival {
  second: number;
  name: EnemyName;
  x: number;
}

export const BOSS_SECOND = 56;
const GAP_SECONDS = 0.4;

// #region wave
// `count` enemies, one after another, each `stepX` beside the last.
// ko: 적 `count`대가 차례로, 앞의 적보다 `stepX`만큼 옆에서 나옵니다.
function wave(
  second: number,
  name: EnemyName,
  x: number,
  count = 1,
  stepX = 0,
): Arrival[] {
  return Array.from({ length: count }, (_, index) => ({
    second: second + index * GAP_SECONDS,
    name,
    x: x + index * stepX,
  }));
}
// #endregion

export const TIMETABLE: Arrival[] = [
  wave(1, 'scout', 18, 4),
  wave(4, 'scout', 42, 4),
  wave(7, 'diver', 6, 5),
  wave(9, 'bomber', 30),
  wave(12, 'diver', 54, 5),
  wave(15, 'scout', 10, 6, 8),
  wave(19, 'scout', 50, 6, -8),
  wave(22, 'bomber', 16),
  wave(23, 'diver', 56, 6, -4),
  wave(27, 'diver', 4, 6, 4),
  wave(30, 'scout', 14, 5),
  wave(30, 'scout', 46, 5),
  wave(34, 'bomber', 44),
  wave(36, 'diver', 5, 8, 7),
  wave(40, 'scout', 30, 7),
  wave(43, 'bomber', 14, 2, 32),
  wave(46, 'diver', 4, 6),
  wave(46, 'diver', 56, 6),
  wave(49, 'scout', 10, 6, 8),
  wave(BOSS_SECOND, 'boss', 30),
]
  .flat()
  .sort((a, b) => a.second - b.second);
