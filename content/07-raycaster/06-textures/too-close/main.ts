import { gl, PixelBuffer, surface } from 'engine';
import { putPixel } from '../../01-pixel-buffer/hooks/pixels';
import { castRay, pointAt } from '../../04-one-ray/torch/ray';
import {
  cameraOf,
  cameraXOf,
  cellSizeAt,
  rayOf,
} from '../../05-walls/first-view/camera';
import { drawBackground } from '../../05-walls/first-view/flat-walls';
import { HALL, turnSlider } from '../../05-walls/first-view/hall';
import { CASTLE } from '../textured/castle';
import { texelAt } from '../textured/column';
import { faceOf, uOf } from '../textured/faces';
import { sliceRows } from './slice';

surface.setSize(360, 240);
const buffer = new PixelBuffer(surface.width, surface.height);
const position = { x: 1.4, y: 1.5 };
const direction = turnSlider(-25);

export function draw(): void {
  const camera = cameraOf({ position, direction: direction() });
  drawBackground(buffer);
  for (let x = 0; x < buffer.width; x++) {
    const ray = rayOf(camera, cameraXOf(x, buffer.width));
    const hit = castRay(HALL, position, ray);
    const face = faceOf(hit, ray);
    const { pixels, width, height } = CASTLE[face];
    const u = uOf(face, hit, pointAt(position, ray, hit.t));
    const half = Math.round(cellSizeAt(camera, buffer.width, hit.t) / 2);
    sliceRows(buffer.height, 2 * half, height).forEach((row, y) => {
      if (row < 0) return;
      putPixel(buffer, x, y, pixels[row * width + texelAt(u, width)]);
    });
  }
  gl.drawPixels(buffer);
}
