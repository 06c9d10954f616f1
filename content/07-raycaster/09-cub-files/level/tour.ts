import { gl, keys, PixelBuffer, surface } from 'engine';
import { rgb } from '../../01-pixel-buffer/hooks/pixels';
import { toBitmap } from '../../01-pixel-buffer/picture/bitmap';
import type { Player } from '../../02-map/top-down/grid';
import { cameraOf } from '../../05-walls/first-view/camera';
import { drawBackground } from '../../05-walls/first-view/flat-walls';
import { drawWalls } from '../../06-textures/textured/walls';
import { readWish, TOUCH_BUTTONS } from '../../07-movement/stroll/controls';
import { walk } from '../../07-movement/stroll/walk';
import { drawSprites } from '../../08-sprites/storeroom/billboards';
import { spritesIn } from '../../08-sprites/storeroom/props';
import type { LoadedLevel } from './open-level';

export interface Screen {
  update(dt: number): void;
  draw(): void;
}

const SPRITE_SIZE = 0.6;

// #region start
const DIRECTIONS = {
  N: { x: 0, y: -1 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
  E: { x: 1, y: 0 },
};

function startOf({ player }: LoadedLevel): Player {
  const position = { x: player.x + 0.5, y: player.y + 0.5 };
  return { position, direction: DIRECTIONS[player.facing] };
}
// #endregion

// A walk through the level, with the earlier lessons' code.
// ko: 앞 강의들의 코드로 레벨 안을 걸어 다닙니다.
export function tour(level: LoadedLevel): Screen {
  keys.showTouchButtons(TOUCH_BUTTONS);
  const { grid, textures } = level;
  const buffer = new PixelBuffer(surface.width, surface.height);
  const walls = {
    north: toBitmap(textures.north),
    south: toBitmap(textures.south),
    west: toBitmap(textures.west),
    east: toBitmap(textures.east),
  };
  const bitmap = textures.sprite && toBitmap(textures.sprite);
  const sprites = bitmap
    ? spritesIn(grid, { 2: { bitmap, size: SPRITE_SIZE, lift: 0 } })
    : [];
  let player = startOf(level);
  return {
    update(dt: number): void {
      player = walk(grid, player, readWish(dt), dt);
    },
    draw(): void {
      const camera = cameraOf(player);
      drawBackground(buffer, rgb(...level.ceiling), rgb(...level.floor));
      const wallDepths = drawWalls(buffer, grid, camera, walls);
      drawSprites(buffer, camera, sprites, wallDepths);
      gl.drawPixels(buffer);
    },
  };
}
