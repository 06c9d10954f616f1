import { keys, readout } from 'engine';
import { drawPlane } from '../../01-delta-time/flight/plane-art';
import { drawSea } from '../../01-delta-time/flight/sea';
import { openWindow } from '../../01-delta-time/flight/world';
import { drawBand, GOLD, WHITE, write } from '../../02-scenes/tour/lettering';
import { PLANES } from '../../02-scenes/tour/planes';
import { readControls, TOUCH_BUTTONS } from './controls';
import { steer } from './steering';

const KIND = 0;
const SEA_UNITS_PER_SECOND = 8;

openWindow();
keys.showTouchButtons(TOUCH_BUTTONS);
const plane = { x: 30, y: 20 };
let controls = readControls();
let seconds = 0;
let fireFrames = 0;
let bombFrames = 0;

export function update(dt: number): void {
  seconds += dt;
  controls = readControls();
  steer(plane, controls.stick, PLANES[KIND].unitsPerSecond * dt);
  if (controls.fire) fireFrames++;
  if (controls.bomb) bombFrames++;
}

export function draw(): void {
  drawSea(SEA_UNITS_PER_SECOND * seconds);
  drawPlane(KIND, plane.x, plane.y);
  drawBand(64, 6);
  write(`FIRE ${fireFrames}`, 67, controls.fire ? GOLD : WHITE, 2, 15);
  write(`BOMB ${bombFrames}`, 67, WHITE, 2, 45);
  readout('stick', [controls.stick.x, controls.stick.y]);
}
