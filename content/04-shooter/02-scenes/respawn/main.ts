import { drawSea } from '../../01-delta-time/flight/sea';
import { openWindow } from '../../01-delta-time/flight/world';
import { Raider } from './raider';

const OUT_OF_SIGHT_Y = 75;

openWindow();
export const raider = new Raider(30);
raider.init();

export function update(dt: number): void {
  raider.frameMove(dt);
  if (raider.y > OUT_OF_SIGHT_Y) raider.init();
}

export function draw(): void {
  drawSea();
  raider.render();
}
