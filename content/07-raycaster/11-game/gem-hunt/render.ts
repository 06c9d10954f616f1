import type { PixelBuffer } from 'engine';
import { cameraOf } from '../../05-walls/first-view/camera';
import { drawBackground } from '../../05-walls/first-view/flat-walls';
import { drawWalls } from '../../06-textures/textured/walls';
import {
  drawSprites,
  type Sprite,
} from '../../08-sprites/storeroom/billboards';
import { drawHud } from './hud';
import { FLAMES, type Level } from './level';
import { drawFloor, drawSky } from './outdoors';
import type { Game } from './rules';

const FLAMES_PER_SECOND = 6;
const BOB_CELLS = 0.03;
const BOB_RADIANS_PER_SECOND = 3;

// Fires flicker, and whatever floats bobs up and down.
// ko: 불꽃은 일렁이고, 떠 있는 것은 위아래로 움직입니다.
function animated(sprite: Sprite, seconds: number): Sprite {
  if (sprite.bitmap === FLAMES[0]) {
    const frame = Math.floor(seconds * FLAMES_PER_SECOND) % FLAMES.length;
    return { ...sprite, bitmap: FLAMES[frame] };
  }
  if (sprite.lift === 0) return sprite;
  const bob = BOB_CELLS * Math.sin(seconds * BOB_RADIANS_PER_SECOND);
  return { ...sprite, lift: sprite.lift + bob };
}

// `layers` stops early, to show how a frame is built up.
// ko: `layers`를 줄이면 프레임이 쌓이는 도중에 멈춥니다.
export function render(
  buffer: PixelBuffer,
  level: Level,
  game: Game,
  layers = 4,
): void {
  const { grid, textures, colors, gloom } = level;
  const sprites = level.scenery
    .concat(game.itemsLeft)
    .map((sprite) => animated(sprite, game.seconds));
  // #region layers
  const camera = cameraOf(game.player);
  if (colors) {
    drawBackground(buffer, colors.ceiling, colors.floor);
  } else {
    drawSky(buffer, camera);
    drawFloor(buffer, camera, gloom);
  }
  if (layers === 1) return;
  const wallDepths = drawWalls(buffer, grid, camera, textures, gloom);
  if (layers === 2) return;
  drawSprites(buffer, camera, sprites, wallDepths, gloom);
  if (layers === 3) return;
  drawHud(buffer, level, game);
  // #endregion
}
