import { gl, surface } from 'engine';

export const FIELD_OF_VIEW_DEGREES = 45;
export const NEAR = 1;
export const FAR = 50;

// #region stage
export function setUpStage(width: number, height: number): void {
  surface.setSize(width, height);
  gl.clearColor(0.094, 0.094, 0.188);
  gl.perspective(FIELD_OF_VIEW_DEGREES, width / height, NEAR, FAR);
  gl.enable('DEPTH_TEST');
  gl.depthFunc('LEQUAL');
}
// #endregion
