import { gl, surface } from 'engine';

export function setUpScreen(width: number, height: number): void {
  surface.setSize(width, height);
  // #region smoothing
  gl.enable('LINE_SMOOTH');
  gl.enable('BLEND');
  gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');
  // #endregion
}

// #region resize
// A unit is a pixel at any size, with (0, 0) at the top left.
// ko: 크기가 얼마든 좌표의 1이 1픽셀이고, 왼쪽 위가 (0, 0)입니다.
export function resize(width: number, height: number): void {
  gl.ortho(0, width, height, 0, -1, 1);
}
// #endregion
