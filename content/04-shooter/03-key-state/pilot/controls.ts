import { keys } from 'engine';
import type { Vector } from './steering';

export interface Controls {
  stick: Vector;
  fire: boolean;
  bomb: boolean;
}

export const TOUCH_BUTTONS = {
  ArrowLeft: '◀',
  ArrowUp: '▲',
  ArrowDown: '▼',
  ArrowRight: '▶',
  Space: { en: 'Fire', ko: '발사' },
  KeyX: { en: 'Bomb', ko: '폭탄' },
};

// #region controls
// -1, 0 or 1. Opposite keys cancel.
// ko: -1, 0, 1 가운데 하나입니다. 반대 방향의 키는 서로 상쇄됩니다.
function axis(minus: string, plus: string): number {
  return Number(keys.isDown(plus)) - Number(keys.isDown(minus));
}

export function readControls(): Controls {
  return {
    stick: {
      x: axis('ArrowLeft', 'ArrowRight'),
      y: axis('ArrowDown', 'ArrowUp'),
    },
    fire: keys.isDown('Space') || keys.wasPressed('Space'),
    bomb: keys.wasPressed('KeyX'),
  };
}
// #endregion
