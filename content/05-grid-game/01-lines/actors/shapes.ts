import { gl } from 'engine';

// Each shape is drawn about (0, 0): translate first to place it.
// ko: 모든 모양은 (0, 0)을 중심으로 그립니다. 먼저 translate로 옮기세요.

// #region crosses
export function drawX(halfSize: number): void {
  gl.drawLine(-halfSize, -halfSize, halfSize, halfSize);
  gl.drawLine(halfSize, -halfSize, -halfSize, halfSize);
}

export function drawPlus(halfSize: number): void {
  gl.drawLine(-halfSize, 0, halfSize, 0);
  gl.drawLine(0, -halfSize, 0, halfSize);
}
// #endregion

// #region player
export function drawPlayer(spinDegrees: number): void {
  gl.pushMatrix();
  gl.rotate(spinDegrees);
  gl.color(0, 1, 0);
  drawX(5);
  gl.rotate(spinDegrees * 0.5);
  gl.color(0, 0.75, 0);
  drawPlus(7);
  gl.popMatrix();
}
// #endregion

export function drawEnemy(spinDegrees: number, frozen = false): void {
  if (frozen) gl.color(0.8, 1, 1);
  else gl.color(1, 0.5, 0.5);
  gl.drawLineStrip([
    [0, -7],
    [7, 0],
    [0, 7],
    [-7, 0],
    [0, -7],
  ]);
  gl.pushMatrix();
  gl.rotate(spinDegrees);
  if (frozen) gl.color(0.4, 0.8, 1);
  else gl.color(1, 0, 0);
  drawX(7);
  gl.popMatrix();
}

export function drawHourglass(spinDegrees: number): void {
  gl.pushMatrix();
  gl.rotate(spinDegrees);
  gl.color(1, 0.85, 0.2);
  gl.drawLineStrip([
    [-5, -7],
    [5, -7],
    [-5, 7],
    [5, 7],
    [-5, -7],
  ]);
  gl.popMatrix();
}
