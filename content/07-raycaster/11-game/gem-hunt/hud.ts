import { gl, PixelBuffer, surface } from 'engine';
import { drawColumn, FULL_LIGHT } from '../../06-textures/textured/column';
import type { Level } from './level';
import { drawMinimap } from './minimap';
import type { Game } from './rules';

const MAX_ICONS = 10;
const UNLIT = 80;
const minimap = new PixelBuffer(120, 120);
const MARGIN = 10;

function drawScore(buffer: PixelBuffer, level: Level, game: Game): void {
  const total = level.items.length;
  const icons = Math.min(total, MAX_ICONS);
  const lit = Math.floor((icons * (total - game.itemsLeft.length)) / total);
  const side = Math.floor(Math.min(buffer.width, buffer.height) / 18);
  for (let icon = 0; icon < icons; icon++) {
    const left = buffer.width - MARGIN - (icons - icon) * side;
    const light = icon < lit ? FULL_LIGHT : UNLIT;
    for (let x = Math.max(-left, 0); x < side; x++) {
      const u = (x + 0.5) / side;
      drawColumn(
        buffer,
        left + x,
        MARGIN,
        side,
        level.items[0].bitmap,
        u,
        light,
      );
    }
  }
}

export function drawHud(buffer: PixelBuffer, level: Level, game: Game): void {
  drawScore(buffer, level, game);
  // On a tiny screen the minimap would hide the view.
  // ko: 화면이 아주 작으면 미니맵이 시야를 다 가립니다.
  if (Math.min(buffer.width, buffer.height) < 2 * minimap.width) return;
  drawMinimap(minimap, level.grid, game.player, game.itemsLeft);
  const { pixels, width, height } = minimap;
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    buffer.pixels.set(row, (MARGIN + y) * buffer.width + MARGIN);
  }
}

export function drawVictory(game: Game): void {
  const time = game.seconds.toFixed(1);
  gl.ortho(0, surface.width, 0, surface.height, -1, 1);
  gl.translate(surface.width / 2, surface.height / 2, 0);
  gl.enable('BLEND');
  gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');
  gl.color(0.04, 0.05, 0.1, 0.85);
  gl.drawRect(-surface.width / 2, -80, surface.width, 160);
  gl.color(1, 0.85, 0.35);
  gl.drawText({ en: 'ALL FOUND!', ko: '모두 찾았다!' }, 0, 36, {
    align: 'center',
    scale: 3,
  });
  gl.color(1, 1, 1);
  gl.drawText({ en: `${time} seconds`, ko: `${time}초` }, 0, -14, {
    align: 'center',
    scale: 2,
  });
  gl.drawText(
    { en: 'Press R to play again', ko: 'R 키를 누르면 다시 시작합니다' },
    0,
    -54,
    { align: 'center' },
  );
}
