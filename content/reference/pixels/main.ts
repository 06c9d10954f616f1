import { gl, PixelBuffer } from 'engine';

const buffer = new PixelBuffer(96, 64);

for (let y = 0; y < buffer.height; y++) {
  for (let x = 0; x < buffer.width; x++) {
    const red = 2 * (x ^ y);
    const green = 3 * y;
    const blue = 120;
    buffer.pixels[y * buffer.width + x] = (red << 16) | (green << 8) | blue;
  }
}

export function draw(): void {
  gl.drawPixels(buffer, 0, 0, 480, 320);
}
