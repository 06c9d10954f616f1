import { type Color, gl, type Words } from 'engine';
import { PIXELS_PER_UNIT, WORLD_WIDTH } from '../../01-delta-time/flight/world';

export const WHITE: Color = [1, 1, 1];
export const GOLD: Color = [1, 0.83, 0.35];
export const MIST: Color = [0.7, 0.85, 0.96];
export const NIGHT: Color = [0.04, 0.06, 0.14];

// Centred text with a shadow, so that it can be read over anything.
// ko: 어떤 배경 위에서도 읽히도록 그림자를 넣어 가운데 맞춤으로 씁니다.
export function write(
  text: Words,
  y: number,
  color = WHITE,
  scale = 2,
  x = WORLD_WIDTH / 2,
): void {
  const shadow = scale / PIXELS_PER_UNIT;
  gl.color(...NIGHT);
  gl.drawText(text, x + shadow, y - shadow, { align: 'center', scale });
  gl.color(...color);
  gl.drawText(text, x, y, { align: 'center', scale });
}

// A dark, see-through band across the window.
// ko: 창을 가로지르는 어두운 반투명 띠입니다.
export function drawBand(bottom: number, height: number): void {
  gl.enable('BLEND');
  gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');
  gl.color(NIGHT[0], NIGHT[1], NIGHT[2], 0.65);
  gl.drawRect(0, bottom, WORLD_WIDTH, height);
}

// A bar across the middle, filled to `share`, from 0 to 1.
// ko: 가운데에 놓인 막대를 `share`(0~1)만큼 채웁니다.
export function drawBar(y: number, share: number, color = GOLD): void {
  gl.disable('BLEND');
  gl.color(...NIGHT);
  gl.drawRect(11.6, y - 0.4, 36.8, 1.8);
  gl.color(...color);
  gl.drawRect(12, y, 36 * share, 1);
}
