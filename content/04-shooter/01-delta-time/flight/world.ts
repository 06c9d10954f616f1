import { gl, surface } from 'engine';

// #region world
export const WORLD_WIDTH = 60;
export const WORLD_HEIGHT = 70;
export const PIXELS_PER_UNIT = 10;

export function openWindow(): void {
  surface.setSize(600, 700);
  gl.ortho(0, WORLD_WIDTH, 0, WORLD_HEIGHT, -30, 30);
}
// #endregion
