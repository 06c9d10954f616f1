import { gl, loadImage, surface, toggle } from 'engine';

surface.setSize(480, 280);
gl.enable('BLEND');
gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');
const asteroid = gl.createTexture(loadImage('asteroid.png'), {
  filter: 'LINEAR',
  premultiplyAlpha: true,
});
const tiles = gl.createTexture(loadImage('ground-tiles.png'));
const grouped = toggle('grouped', {
  label: { en: 'Group by texture', ko: '텍스처별로 모으기' },
});
const COLUMN_X = [16, 132, 248, 364];

function drawTile(x: number): void {
  gl.drawTexture(tiles, [0, 16, 16, -16], x + 2, 28, 96, 96);
}

function drawAsteroid(x: number): void {
  gl.drawTexture(asteroid, [0, 128, 128, -128], x, 150, 100, 100);
}

export function draw(): void {
  gl.clearColor(0.05, 0.06, 0.12);
  gl.clear();
  if (grouped.value) {
    for (const x of COLUMN_X) drawTile(x);
    for (const x of COLUMN_X) drawAsteroid(x);
  } else {
    for (const x of COLUMN_X) {
      drawTile(x);
      drawAsteroid(x);
    }
  }
}
