import { gl, PixelBuffer, surface } from 'engine';
import { rgb } from '../../01-pixel-buffer/hooks/pixels';
import { cameraOf } from '../../05-walls/first-view/camera';
import { drawBackground } from '../../05-walls/first-view/flat-walls';
import { HALL } from '../../05-walls/first-view/hall';
import { CASTLE } from '../../06-textures/textured/castle';
import { drawWalls } from '../../06-textures/textured/walls';
import { bmpRows } from './bmp-rows';

const WIDTH = 319;
const HEIGHT = 200;
// 319 pixels take 957 bytes, which is padded to 960.
// ko: 319픽셀은 957바이트이고, 패딩을 붙이면 960바이트입니다.
const ROW_BYTES = 960;

surface.setSize(WIDTH, HEIGHT);
const buffer = new PixelBuffer(WIDTH, HEIGHT);
const camera = cameraOf({
  position: { x: 4.5, y: 3.2 },
  direction: { x: 0.6, y: -0.8 },
});
drawBackground(buffer);
drawWalls(buffer, HALL, camera, CASTLE);
const bytes = bmpRows(buffer.pixels, WIDTH, HEIGHT);

// What an image viewer would make of those bytes.
// ko: 이미지 뷰어가 그 바이트를 읽으면 이렇게 보입니다.
export function draw(): void {
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const at = (HEIGHT - 1 - y) * ROW_BYTES + x * 3;
      const [blue, green, red] = bytes.slice(at, at + 3);
      buffer.pixels[y * WIDTH + x] = rgb(red, green, blue);
    }
  }
  gl.drawPixels(buffer);
}
