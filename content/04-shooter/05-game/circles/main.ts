import { gl, handle, readout, slider } from 'engine';
import {
  arc,
  dashed,
  faded,
  figure,
  fill,
  GREEN,
  INK,
  label,
  PAPER,
  path,
  RED,
} from '../../../kit/figure';
import { drawSprites } from '../../04-mask-animation/squadron/masked-sprite';
import { PLANE_SHEETS } from '../../04-mask-animation/squadron/plane-sheets';
import { touches } from '../game/bodies';
import { ENEMIES } from '../game/enemies';
import { SHEETS } from '../game/sheets';

const view = figure(-10, 11.33, -6, 7);
const scout = handle('scout', {
  x: 5,
  y: 2.4,
  view,
  step: 0.2,
  label: { en: 'The enemy', ko: '적' },
});
const radius = slider('radius', {
  min: 0.2,
  max: 4,
  value: 0.8,
  step: 0.1,
  label: { en: 'Player’s radius', ko: '플레이어의 반지름' },
});

export function draw(): void {
  const player = { x: 0, y: 0, radius: radius.value };
  const enemy = { x: scout.x, y: scout.y, radius: ENEMIES.scout.radius };
  const hit = touches(player, enemy);
  const color = hit ? RED : GREEN;

  gl.clearColor(0.09, 0.2, 0.36);
  gl.clear();
  drawSprites([{ sheet: PLANE_SHEETS[0], frame: 0, ...player }]);
  drawSprites([{ sheet: SHEETS.scout, frame: 0, ...enemy }]);
  gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');
  dashed([0, 0], [enemy.x, enemy.y], INK, 1.5);
  for (const body of [player, enemy]) {
    const rim = arc([body.x, body.y], body.radius);
    fill(rim, faded(color, 0.35));
    path(rim, PAPER, 6);
    path(rim, color, 2.5);
  }
  label(
    hit ? { en: 'Hit', ko: '충돌' } : { en: 'No hit', ko: '충돌 아님' },
    [0, -5],
    color,
  );
  readout({ en: 'Distance', ko: '거리' }, Math.hypot(enemy.x, enemy.y));
  readout(
    { en: 'Sum of radii', ko: '반지름의 합' },
    player.radius + enemy.radius,
  );
}
