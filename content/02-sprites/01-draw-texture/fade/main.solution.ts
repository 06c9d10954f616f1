import { gl, loadImage, surface } from 'engine';

surface.setSize(512, 160);
gl.enable('BLEND');
gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');
const asteroid = gl.createTexture(loadImage('asteroid.png'), {
  premultiplyAlpha: true,
});

// An opacity of 1 is solid, and 0 is invisible.
// ko: opacity가 1이면 불투명하고, 0이면 보이지 않습니다.
function drawFaded(x: number, opacity: number): void {
  gl.color(opacity, opacity, opacity, opacity);
  gl.drawTexture(asteroid, [0, 128, 128, -128], x, 16);
}

export function draw(): void {
  gl.clearColor(0, 0, 0);
  gl.clear();
  gl.color(0.25, 0.45, 0.7);
  gl.drawRect(-1, -1, 2, 1);
  drawFaded(0, 1);
  drawFaded(128, 0.7);
  drawFaded(256, 0.4);
  drawFaded(384, 0.15);
}
