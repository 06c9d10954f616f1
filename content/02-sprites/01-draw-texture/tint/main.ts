import { gl, loadImage, slider, surface } from 'engine';
import { drawStars } from '../asteroids/stars';

surface.setSize(320, 200);
gl.enable('BLEND');
gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');
const asteroid = gl.createTexture(loadImage('asteroid.png'), {
  premultiplyAlpha: true,
});
const red = slider('red', { min: 0, max: 1, value: 1 });
const green = slider('green', { min: 0, max: 1, value: 0.55 });
const blue = slider('blue', { min: 0, max: 1, value: 0.3 });

export function draw(): void {
  drawStars();
  gl.color(1, 1, 1);
  gl.drawTexture(asteroid, [0, 128, 128, -128], 24, 36);
  gl.color(red.value, green.value, blue.value);
  gl.drawTexture(asteroid, [0, 128, 128, -128], 168, 36);
}
