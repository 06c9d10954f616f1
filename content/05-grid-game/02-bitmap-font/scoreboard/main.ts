import { gl, loop, slider } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { print } from './font';
import { drawScoreboard } from './scoreboard';

export { resize };

setUpScreen(640, 280);
const level = slider('level', { min: 1, max: 20, value: 1 });
const lives = slider('lives', { min: 0, max: 5, value: 5 });
let spinDegrees = 0;

export function update(dt: number): void {
  spinDegrees += 250 * dt;
}

export function draw(): void {
  gl.clear();
  const score = { shownLevel: level.value, stage: 1, lives: lives.value };
  drawScoreboard(score, spinDegrees, loop.time);

  gl.color(0.4, 0.8, 1);
  print(20, 120, 0, 'Your name here');
  gl.color(1, 1, 1);
  print(20, 190, 1, 'The quick brown fox jumps over');
  print(20, 214, 1, 'the lazy dog. 0123456789 (+-*/=)');
}
