import { gl, slider } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { drawEnemy, drawPlayer } from '../../01-lines/actors/shapes';
import { print } from '../../02-bitmap-font/scoreboard/font';

export { resize };

// Where something was before and after one tick, along one line.
// ko: 한 직선 위에서, 한 틱 전과 후의 위치입니다.
type Move = [before: number, after: number];

// Whether the two were at the same place at any moment of the tick.
// ko: 틱이 진행되는 동안 둘이 한순간이라도 같은 자리에 있었는지 알려 줍니다.
export function met(player: Move, enemy: Move): boolean {
  const gapBefore = enemy[0] - player[0];
  const gapAfter = enemy[1] - player[1];
  return gapBefore * gapAfter <= 0;
}

const STEP = 20;
const ZOOM = 3;
setUpScreen(480, 280);
const gap = slider('gap', { min: 20, max: 80, value: 20, step: 20 });

function drawMoment(y: number, playerX: number, enemyX: number): void {
  gl.pushMatrix();
  gl.translate(160, y);
  gl.scale(ZOOM, ZOOM);
  gl.color(0, 0.5, 1);
  gl.drawLine(-10, 0, 100, 0);
  gl.translate(playerX, 0);
  drawPlayer(30);
  gl.translate(enemyX - playerX, 0);
  drawEnemy(0);
  gl.popMatrix();
}

export function draw(): void {
  const player: Move = [0, STEP];
  const enemy: Move = [gap.value, gap.value - STEP];
  gl.clear();
  gl.lineWidth(ZOOM);
  drawMoment(60, player[0], enemy[0]);
  drawMoment(140, player[1], enemy[1]);
  gl.color(1, 1, 0);
  print(20, 52, 1, 'BEFORE');
  print(20, 132, 1, 'AFTER');
  print(20, 210, 0, met(player, enemy) ? 'CAUGHT!' : 'SAFE');
}
