import { gl, type Texture } from 'engine';
import { FRAME_COUNT } from './animation';

export interface Sprite {
  sheet: Texture;
  frame: number;
  x: number;
  y: number;
}

type Half = [topV: number, bottomV: number];

const UNITS_PER_TEXEL = 0.2;

// #region quad
export const COLOR_HALF: Half = [0.01, 0.49];
export const MASK_HALF: Half = [0.51, 0.99];

// One frame from one half of the sheet, centred on (x, y).
// ko: 시트의 한쪽 절반에서 프레임 하나를 (x, y)를 중심으로 그립니다.
export function drawQuad(sprite: Sprite, [topV, bottomV]: Half): void {
  const { sheet, frame, x, y } = sprite;
  const leftU = frame / FRAME_COUNT;
  const rightU = (frame + 1) / FRAME_COUNT;
  const halfWidth = ((rightU - leftU) * sheet.width * UNITS_PER_TEXEL) / 2;
  const halfHeight = ((bottomV - topV) * sheet.height * UNITS_PER_TEXEL) / 2;
  gl.drawTriangleFan({
    texture: sheet,
    positions: [
      [x - halfWidth, y - halfHeight],
      [x + halfWidth, y - halfHeight],
      [x + halfWidth, y + halfHeight],
      [x - halfWidth, y + halfHeight],
    ],
    texCoords: [
      [leftU, bottomV],
      [rightU, bottomV],
      [rightU, topV],
      [leftU, topV],
    ],
  });
}
// #endregion
