import { type Crop, gl, loadImage, surface } from 'engine';
import { ASTEROID_SHEET, frameCrop } from '../spin/sprite-sheet';

// The same texels, with left and right exchanged.
// ko: 같은 텍셀들을 좌우만 뒤집어 읽는 자르기 영역입니다.
export function mirrored([u, v, width, height]: Crop): Crop {
  // TODO: this is a mirror image, but of the wrong frame.
  // ko: TODO: 좌우는 뒤집히지만 엉뚱한 프레임이 나옵니다.
  return [u, v, -width, height];
}

surface.setSize(400, 300);
gl.enable('BLEND');
gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');
const sheet = gl.createTexture(loadImage('asteroid-sheet.png'), {
  premultiplyAlpha: true,
});
const tiles = gl.createTexture(loadImage('ground-tiles.png'));

export function draw(): void {
  gl.clearColor(0.12, 0.14, 0.2);
  gl.clear();
  const rock = frameCrop(49, ASTEROID_SHEET);
  gl.drawTexture(sheet, rock, 32, 132, 160, 160);
  gl.drawTexture(sheet, mirrored(rock), 208, 132, 160, 160);
  const tile: Crop = [16, 16, 16, -16];
  gl.drawTexture(tiles, tile, 56, 16, 112, 112);
  gl.drawTexture(tiles, mirrored(tile), 232, 16, 112, 112);
}
