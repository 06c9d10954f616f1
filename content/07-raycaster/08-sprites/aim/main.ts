import { gl, PixelBuffer, slider, surface } from 'engine';
import { fillRect } from '../../01-pixel-buffer/hooks/pixels';
import { cameraOf } from '../../05-walls/first-view/camera';
import { drawBackground } from '../../05-walls/first-view/flat-walls';
import { CASTLE } from '../../06-textures/textured/castle';
import { drawWalls } from '../../06-textures/textured/walls';
import { drawSprites, project } from '../storeroom/billboards';
import { PROPS, spritesIn } from '../storeroom/props';
import { STORE } from '../storeroom/store-map';
import { targetOf } from './target';

const YELLOW = 0xffd959;

surface.setSize(360, 240);
const buffer = new PixelBuffer(surface.width, surface.height);
const camera = cameraOf({
  position: { x: 4.1, y: 6.7 },
  direction: { x: 0, y: -1 },
});
const sprites = spritesIn(STORE, PROPS);
const column = slider('column', { min: 0, max: 359, value: 125 });

export function draw(): void {
  drawBackground(buffer);
  const wallDepths = drawWalls(buffer, STORE, camera, CASTLE);
  drawSprites(buffer, camera, sprites, wallDepths);
  fillRect(buffer, column.value, 0, 1, buffer.height, 0xffffff);

  const billboards = sprites
    .map((sprite) => project(buffer, camera, sprite))
    .filter((billboard) => billboard !== null);
  const target = billboards[targetOf(billboards, column.value, wallDepths)];
  if (target) {
    const { left, top, side } = target;
    fillRect(buffer, left, top, side, 2, YELLOW);
    fillRect(buffer, left, top + side, side, 2, YELLOW);
  }
  gl.drawPixels(buffer);
}
