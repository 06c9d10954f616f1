import { gl, loadImage, loop, surface } from 'engine';
import { createBelt, fillBatch, HEIGHT, WIDTH } from './asteroid-belt';
import { SpriteBatch } from './sprite-batch';

const COUNT = 2000;

surface.setSize(WIDTH, HEIGHT);
gl.ortho(0, WIDTH, 0, HEIGHT, -1, 1);
gl.clearColor(0.05, 0.06, 0.12);
gl.enable('BLEND');
gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');
const texture = gl.createTexture(loadImage('asteroid-sheet.png'), {
  filter: 'LINEAR',
  premultiplyAlpha: true,
});

const belt = createBelt(COUNT);
const batch = new SpriteBatch(COUNT, texture);
fillBatch(batch, belt, 0);

// #region frame
export function update(): void {
  fillBatch(batch, belt, loop.time);
}

export function draw(): void {
  gl.clear();
  const { positions, texCoords, indices } = batch;
  gl.drawTriangles({ positions, texCoords, indices, texture });
}
// #endregion
