import { keys, readout } from 'engine';
import { drawPlane } from '../../01-delta-time/flight/plane-art';
import { drawSea } from '../../01-delta-time/flight/sea';
import { openWindow } from '../../01-delta-time/flight/world';
import { steer, type Vector } from '../pilot/steering';

const UNITS_PER_SECOND = 20;
const STILL: Vector = { x: 0, y: 0 };
const DIRECTIONS: Record<string, Vector> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowUp: { x: 0, y: 1 },
};

openWindow();
keys.showTouchButtons({
  ArrowLeft: '◀',
  ArrowUp: '▲',
  ArrowDown: '▼',
  ArrowRight: '▶',
});
const plane = { x: 30, y: 25 };
let stick = STILL;
let lastEvent = '-';

export function update(dt: number): void {
  // The obvious way: obey the latest event.
  // ko: 먼저 떠오르는 방법: 가장 최근의 이벤트를 따릅니다.
  for (const { code, down } of keys.events) {
    stick = down ? (DIRECTIONS[code] ?? STILL) : STILL;
    lastEvent = `${code} ${down ? 'down' : 'up'}`;
  }
  steer(plane, stick, UNITS_PER_SECOND * dt);
}

export function draw(): void {
  drawSea();
  drawPlane(1, plane.x, plane.y);
  readout({ en: 'Latest event', ko: '최근 이벤트' }, lastEvent);
}
