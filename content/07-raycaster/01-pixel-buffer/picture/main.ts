import { gl, PixelBuffer, surface } from 'engine';
import { parseXpm } from '../../../../lib/formats/xpm';
import { putPixel } from '../hooks/pixels';
import { type Bitmap, TRANSPARENT, toBitmap } from './bitmap';
import { KEY_XPM } from './key';

const ZOOM = 20;
const buffer = new PixelBuffer(24, 15);
surface.setSize(buffer.width * ZOOM, buffer.height * ZOOM);
const key = toBitmap(parseXpm(KEY_XPM));

function putBitmap(bitmap: Bitmap, left: number, top: number): void {
  // #region copy
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++) {
      const color = bitmap.pixels[y * bitmap.width + x];
      if (color !== TRANSPARENT) putPixel(buffer, left + x, top + y, color);
    }
  }
  // #endregion
}

export function draw(): void {
  buffer.pixels.fill(0x46526d);
  putBitmap(key, 4, 3);
  gl.drawPixels(buffer, 0, 0, surface.width, surface.height);
}
