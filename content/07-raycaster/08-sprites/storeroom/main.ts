import { gl, keys, PixelBuffer, surface } from 'engine';
import type { Player } from '../../02-map/top-down/grid';
import { cameraOf } from '../../05-walls/first-view/camera';
import { drawBackground } from '../../05-walls/first-view/flat-walls';
import { CASTLE } from '../../06-textures/textured/castle';
import { drawWalls } from '../../06-textures/textured/walls';
import { readWish, TOUCH_BUTTONS } from '../../07-movement/stroll/controls';
import { walk } from '../../07-movement/stroll/walk';
import { drawSprites } from './billboards';
import { PROPS, spritesIn } from './props';
import { STORE } from './store-map';

const GLOOM = 0.015;

surface.setSize(480, 320);
keys.showTouchButtons(TOUCH_BUTTONS);
const buffer = new PixelBuffer(surface.width, surface.height);
const sprites = spritesIn(STORE, PROPS);
let player: Player = {
  position: { x: 4.2, y: 6.7 },
  direction: { x: 0, y: -1 },
};

export function update(dt: number): void {
  player = walk(STORE, player, readWish(dt), dt);
}

export function draw(): void {
  const camera = cameraOf(player);
  drawBackground(buffer);
  const wallDepths = drawWalls(buffer, STORE, camera, CASTLE, GLOOM);
  drawSprites(buffer, camera, sprites, wallDepths, GLOOM);
  gl.drawPixels(buffer);
}
