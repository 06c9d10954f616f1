import { keys } from 'engine';
import { drawSea } from '../../01-delta-time/flight/sea';
import { openWindow } from '../../01-delta-time/flight/world';
import { readControls } from '../../03-key-state/pilot/controls';
import { steer } from '../../03-key-state/pilot/steering';
import { Animation } from './animation';
import { drawShadows, drawSprites } from './masked-sprite';
import { PLANE_SHEETS } from './plane-sheets';

const FRAME_MS = 100;
const UNITS_PER_SECOND = 30;
const SEA_UNITS_PER_SECOND = 8;

openWindow();
keys.showTouchButtons({
  ArrowLeft: '◀',
  ArrowUp: '▲',
  ArrowDown: '▼',
  ArrowRight: '▶',
});
const propellers = new Animation(FRAME_MS);
const leader = { x: 30, y: 36 };
let seconds = 0;

export function update(dt: number): void {
  seconds += dt;
  propellers.frameMove(dt);
  steer(leader, readControls().stick, UNITS_PER_SECOND * dt);
}

export function draw(): void {
  const { frame } = propellers;
  const { x, y } = leader;
  const planes = [
    { sheet: PLANE_SHEETS[0], frame, x, y },
    { sheet: PLANE_SHEETS[1], frame, x: x - 12, y: y - 9 },
    { sheet: PLANE_SHEETS[2], frame, x: x + 12, y: y - 9 },
  ];
  drawSea(SEA_UNITS_PER_SECOND * seconds);
  drawShadows(planes);
  drawSprites(planes);
}
