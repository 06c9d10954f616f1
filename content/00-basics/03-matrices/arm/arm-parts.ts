import { type Color, gl, type Point } from 'engine';

export const STEEL: Color = [0.72, 0.78, 0.87];
export const AMBER: Color = [1, 0.66, 0.2];
export const SKY: Color = [0.35, 0.64, 1];
const DARK: Color = [0.16, 0.19, 0.26];
const DISC_CORNERS = 40;

export function drawDisc(x: number, radius: number, color: Color): void {
  const positions: Point[] = [];
  for (let corner = 0; corner < DISC_CORNERS; corner++) {
    const radians = (2 * Math.PI * corner) / DISC_CORNERS;
    positions.push([
      x + radius * Math.cos(radians),
      radius * Math.sin(radians),
    ]);
  }
  gl.color(...color);
  gl.drawTriangleFan({ positions });
}

// A limb always lies along the x axis, with its joint at (0, 0).
// ko: 마디는 언제나 x축을 따라 놓이고, 관절은 (0, 0)에 있습니다.
export function drawLimb(length: number, color: Color): void {
  const half = length / 9;
  drawDisc(length, half, color);
  gl.drawRect(0, -half, length, 2 * half);
  gl.color(...DARK);
  gl.drawRect(0.28 * length, -half / 4, 0.5 * length, half / 2);
  drawDisc(0, 1.35 * half, color);
  drawDisc(0, 0.85 * half, DARK);
  drawDisc(0, 0.4 * half, STEEL);
}

// The stand and the floor, below (0, 0).
// ko: (0, 0) 아래에 받침과 바닥을 그립니다.
export function drawStand(): void {
  gl.color(...STEEL);
  gl.drawTriangles({
    positions: [
      [0, 0.4],
      [-1, -1],
      [1, -1],
    ],
  });
  gl.color(...DARK);
  gl.drawRect(-20, -2, 40, 1);
}
