import { gl, readout, surface } from 'engine';

const WIDTH = 480;
let frames = 0;

// #region callback
function frame(): void {
  frames++;
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
// #endregion

surface.setSize(WIDTH, 120);
gl.ortho(0, WIDTH, 0, 120, -1, 1);

export function draw(): void {
  gl.color(0.16, 0.2, 0.3);
  gl.drawRect(0, 40, WIDTH, 40);
  gl.color(0.42, 0.86, 0.56);
  gl.drawRect(0, 40, 1 + (frames % WIDTH), 40);
  readout('frames', frames);
}
