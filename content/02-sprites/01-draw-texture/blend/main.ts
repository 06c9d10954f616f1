import { gl, loadImage, surface, toggle } from 'engine';

surface.setSize(192, 128);
const asteroid = gl.createTexture(loadImage('asteroid.png'), {
  premultiplyAlpha: true,
});
const blend = toggle('BLEND', { value: true });

export function draw(): void {
  gl.clearColor(0.6, 0.2, 0.2);
  gl.clear();
  if (blend.value) gl.enable('BLEND');
  gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');
  gl.drawTexture(asteroid, [0, 128, 128, -128], 32, 0);
}
