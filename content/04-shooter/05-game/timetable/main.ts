import { gl, readout, slider } from 'engine';
import { drawSea } from '../../01-delta-time/flight/sea';
import { openWindow } from '../../01-delta-time/flight/world';
import { drawSprites } from '../../04-mask-animation/squadron/masked-sprite';
import { inWorld } from '../game/bodies';
import { ENEMIES } from '../game/enemies';
import { SHEETS } from '../game/sheets';
import { TIMETABLE } from '../game/waves';

const TRAIL_DOTS = 30;
const SECONDS_PER_DOT = 0.06;

openWindow();
const clock = slider('clock', {
  min: 0,
  max: 64,
  value: 25.5,
  step: 0.1,
  label: { en: 'Seconds', ko: '시간(초)' },
});

export function draw(): void {
  drawSea();
  const flying = TIMETABLE.map(({ second, name, x }) => ({
    name,
    startX: x,
    age: clock.value - second,
  })).filter(
    ({ name, startX, age }) =>
      age >= 0 && inWorld(ENEMIES[name].path(startX, age), 12),
  );
  gl.color(1, 0.85, 0.35);
  for (const { name, startX, age } of flying) {
    for (let dot = 0; dot < TRAIL_DOTS; dot++) {
      const { x, y } = ENEMIES[name].path(startX, age + dot * SECONDS_PER_DOT);
      gl.drawRect(x - 0.15, y - 0.15, 0.3, 0.3);
    }
  }
  for (const { name, startX, age } of flying) {
    const place = ENEMIES[name].path(startX, age);
    drawSprites([{ sheet: SHEETS[name], frame: 0, ...place }]);
  }
  readout({ en: 'Enemies in flight', ko: '날고 있는 적' }, flying.length);
}
