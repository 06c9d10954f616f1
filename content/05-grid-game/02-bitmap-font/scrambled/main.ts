import { gl } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { printBig } from './big-font';

export { resize };

setUpScreen(480, 240);

export function draw(): void {
  gl.clear();
  gl.color(1, 0.5, 1);
  printBig(15, 50, 'GRID CRAZY');
  gl.color(1, 1, 0);
  printBig(15, 140, 'Stage 3/3?');
}
