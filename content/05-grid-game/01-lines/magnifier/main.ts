import { gl, surface, toggle } from 'engine';

surface.setSize(96, 64);
gl.ortho(0, 96, 64, 0, -1, 1);
gl.clearColor(0, 0, 0.4);
gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');
const smooth = toggle('LINE_SMOOTH', { value: true });
const blend = toggle('BLEND', { value: true });

export function draw(): void {
  gl.clear();
  if (smooth.value) gl.enable('LINE_SMOOTH');
  if (blend.value) gl.enable('BLEND');

  gl.lineWidth(2);
  gl.color(0, 1, 0);
  gl.drawLine(8, 38, 88, 26);
  gl.drawLine(30, 58, 42, 6);
}
