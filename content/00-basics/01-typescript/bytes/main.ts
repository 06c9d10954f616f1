import { gl, readout, slider, surface } from 'engine';

const WIDTH = 480;
const gain = slider('gain', { min: 0.1, max: 2, value: 1.2, step: 0.1 });

surface.setSize(WIDTH, 280);
gl.ortho(0, WIDTH, 0, 280, -1, 1);

export function draw(): void {
  // #region bytes
  const bytes = new Uint8Array(WIDTH);
  for (let x = 0; x < bytes.length; x++) {
    bytes[x] = x * gain.value;
  }
  // #endregion

  gl.clear();
  for (let x = 0; x < bytes.length; x++) {
    gl.color(0.3, bytes[x] / 255, 0.8);
    gl.drawRect(x, 0, 1, bytes[x]);
  }
  readout('299 * gain', 299 * gain.value);
  readout('bytes[299]', bytes[299]);
}
