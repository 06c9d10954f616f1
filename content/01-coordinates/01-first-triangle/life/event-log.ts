import { gl, surface } from 'engine';

const LINES_KEPT = 5;
const lines: string[] = [];

export function log(line: string): void {
  lines.push(line);
  if (lines.length > LINES_KEPT) lines.shift();
}

export function drawLog(): void {
  gl.viewport(0, 0, surface.width, surface.height);
  gl.color(0.93, 0.94, 0.96);
  gl.drawText(lines.join('\n'), -0.95, 0.88);
}
