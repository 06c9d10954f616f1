import { gl, slider, surface } from 'engine';

const WIDTH = 480;
const HEIGHT = 320;

surface.setSize(WIDTH, HEIGHT);
gl.ortho(0, WIDTH, 0, HEIGHT, -1, 1);

const size = slider('size', { min: 20, max: 280, value: 120 });

export function draw(): void {
  gl.clearColor(0.08, 0.09, 0.13);
  gl.clear();
  gl.color(1, 0.8, 0.25);
  // #region square
  // Half of the square lies on each side of the centre.
  // ko: 중심의 양쪽에 정사각형이 절반씩 놓입니다.
  const left = (WIDTH - size.value) / 2;
  const bottom = (HEIGHT - size.value) / 2;
  gl.drawRect(left, bottom, size.value, size.value);
  // #endregion
}
