import { gl, surface } from 'engine';

const SIZE = 40;

surface.setSize(480, 320);
gl.ortho(0, 480, 0, 320, -1, 1);

export function midpoint(from: number, to: number): number {
  return (from + to) / 2;
}

function drawSquare(centerX: number, centerY: number): void {
  gl.drawRect(centerX - SIZE / 2, centerY - SIZE / 2, SIZE, SIZE);
}

export function draw(): void {
  gl.clearColor(0.08, 0.09, 0.13);
  gl.clear();
  gl.color(0.35, 0.6, 1);
  drawSquare(80, 240);
  drawSquare(400, 80);
  gl.color(1, 0.8, 0.25);
  drawSquare(midpoint(80, 400), midpoint(240, 80));
}
