import { gl, handle, readout } from 'engine';
import {
  arc,
  box,
  figure,
  GREEN,
  outline,
  path,
  RED,
} from '../../../kit/figure';
import { drawSprites } from '../../04-mask-animation/squadron/masked-sprite';
import type { Circle } from '../game/bodies';
import { SHEETS } from '../game/sheets';

interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function touchesBox(shot: Circle, wing: Box): boolean {
  const nearestX = Math.min(Math.max(shot.x, wing.left), wing.right);
  const nearestY = Math.min(Math.max(shot.y, wing.bottom), wing.top);
  return Math.hypot(shot.x - nearestX, shot.y - nearestY) <= shot.radius;
}

const WING: Box = { left: -13.5, right: 13.5, bottom: -2, top: 2.5 };
const view = figure(-21.33, 21.33, -12, 12);
const point = handle('shot', {
  x: 10,
  y: -3.5,
  view,
  step: 0.25,
  label: { en: 'The shot', ko: '탄' },
});

export function draw(): void {
  const shot = { x: point.x, y: point.y, radius: 2 };
  const hit = touchesBox(shot, WING);
  const { left, right, bottom, top } = WING;
  gl.clear();
  drawSprites([{ sheet: SHEETS.boss, frame: 0, x: 0, y: 0 }]);
  gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');
  outline(box(left, bottom, right - left, top - bottom), hit ? RED : GREEN, 2);
  path(arc([shot.x, shot.y], shot.radius), hit ? RED : GREEN, 2);
  readout('touchesBox', hit);
}
