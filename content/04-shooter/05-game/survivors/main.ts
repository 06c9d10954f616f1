import { gl, readout, surface } from 'engine';
import { drawSprites } from '../../04-mask-animation/squadron/masked-sprite';
import { type Circle, touches } from '../game/bodies';
import { SHEETS } from '../game/sheets';

// Removes each enemy that a shot destroys, and the shot that did it.
// ko: 탄에 맞은 적과, 그 적을 맞힌 탄을 배열에서 없앱니다.
export function collide(shots: Circle[], enemies: Circle[]): void {
  // TODO: some enemies survive a direct hit.
  // ko: TODO: 정통으로 맞고도 살아남는 적이 있습니다.
  for (let index = 0; index < shots.length; index++) {
    const hit = enemies.findIndex((enemy) => touches(shots[index], enemy));
    if (hit === -1) continue;
    enemies.splice(hit, 1);
    shots.splice(index, 1);
  }
}

surface.setSize(600, 240);
gl.ortho(0, 40, 0, 16, -30, 30);
gl.clearColor(0.09, 0.27, 0.48);
const COLUMNS = [5, 15, 25, 35];
const shots = COLUMNS.map((x) => ({ x, y: 6, radius: 0.5 }));
const enemies = COLUMNS.map((x) => ({ x, y: 8, radius: 2.4 }));
collide(shots, enemies);

export function draw(): void {
  gl.clear();
  for (const x of COLUMNS) {
    const alive = enemies.some((enemy) => enemy.x === x);
    const sheet = alive ? SHEETS.scout : SHEETS.blast;
    drawSprites([{ sheet, frame: 1, x, y: 8 }]);
  }
  drawSprites(shots.map((shot) => ({ sheet: SHEETS.shot, frame: 0, ...shot })));
  readout({ en: 'Survivors', ko: '살아남은 적' }, enemies.length);
}
