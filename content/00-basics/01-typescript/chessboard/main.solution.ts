import { gl, slider, surface } from 'engine';

// Whether pixel (x, y) lies on a light square. The square at (0, 0) is light.
// ko: 픽셀 (x, y)가 밝은 칸에 있는지 알려 줍니다. (0, 0)의 칸은 밝습니다.
export function isLight(x: number, y: number, size: number): boolean {
  const column = Math.floor(x / size);
  const row = Math.floor(y / size);
  return (column + row) % 2 === 0;
}

const WIDTH = 96;
const HEIGHT = 64;
const ZOOM = 5;
const size = slider('size', { min: 2, max: 16, value: 8 });
surface.setSize(WIDTH * ZOOM, HEIGHT * ZOOM);
gl.ortho(0, WIDTH, 0, HEIGHT, -1, 1);

export function draw(): void {
  gl.clearColor(0.16, 0.2, 0.3);
  gl.clear();
  gl.color(0.95, 0.85, 0.65);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if (isLight(x, y, size.value)) gl.drawRect(x, y, 1, 1);
    }
  }
}
