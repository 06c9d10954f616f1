import { gl, surface } from 'engine';
import { pathOf } from './path-of';

const LINES = [
  'S barrel.xpm',
  'SO stone.xpm',
  '  S   gem.xpm ',
  'S\tlamp.xpm',
  'S old box.xpm',
  'S ',
  'NO brick.xpm',
];

surface.setSize(400, 260);
gl.ortho(0, 400, 260, 0, -1, 1);
gl.clearColor(0.075, 0.09, 0.125);

export function draw(): void {
  gl.clear();
  gl.color(0.62, 0.67, 0.75);
  gl.drawText('line', 20, 24);
  gl.drawText("pathOf(line, 'S')", 210, 24);
  LINES.forEach((line, index) => {
    const y = 60 + index * 28;
    gl.color(0.93, 0.94, 0.96);
    gl.drawText(JSON.stringify(line), 20, y);
    gl.color(1, 0.85, 0.35);
    gl.drawText(`${JSON.stringify(pathOf(line, 'S'))}`, 210, y);
  });
}
