import type { PixelBuffer } from 'engine';
import { fillRect } from '../../01-pixel-buffer/hooks/pixels';
import type { Grid } from '../../02-map/top-down/grid';
import { castRay } from '../../04-one-ray/torch/ray';
import { type Camera, cameraXOf, cellSizeAt, rayOf } from './camera';

export const CEILING = 0x1b2033;
export const FLOOR = 0x544038;

// #region background
export function drawBackground(
  buffer: PixelBuffer,
  ceiling = CEILING,
  floor = FLOOR,
): void {
  const horizon = Math.floor(buffer.height / 2) * buffer.width;
  buffer.pixels.fill(ceiling, 0, horizon);
  buffer.pixels.fill(floor, horizon);
}
// #endregion

// #region walls
export function drawSlice(
  buffer: PixelBuffer,
  column: number,
  height: number,
  isVertical: boolean,
): void {
  const top = (buffer.height - height) / 2;
  fillRect(buffer, column, top, 1, height, isVertical ? 0x586782 : 0x8798af);
}

export function drawFlatWalls(
  buffer: PixelBuffer,
  grid: Grid,
  camera: Camera,
): void {
  for (let column = 0; column < buffer.width; column++) {
    const ray = rayOf(camera, cameraXOf(column, buffer.width));
    const hit = castRay(grid, camera.position, ray);
    const height = cellSizeAt(camera, buffer.width, hit.t);
    drawSlice(buffer, column, height, hit.isVertical);
  }
}
// #endregion
