import { gl, surface } from 'engine';
import { drawSprites } from '../squadron/masked-sprite';
import { PLANE_SHEETS } from '../squadron/plane-sheets';
import { drawCoast } from './coast';

surface.setSize(480, 300);
gl.ortho(-8, 8, -5, 5, -30, 30);

export function draw(): void {
  drawCoast();
  drawSprites([{ sheet: PLANE_SHEETS[1], frame: 0, x: 0, y: 0 }]);
}
