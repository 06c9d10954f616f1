import { gl } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { print } from '../scoreboard/font';
import type { GlyphSet } from '../scoreboard/glyphs';

export { resize };

// Pixels from the first glyph's left edge to the last glyph's right edge.
// ko: 첫 글리프의 왼쪽 끝에서 마지막 글리프의 오른쪽 끝까지의 픽셀 수입니다.
export function textWidth(set: GlyphSet, text: string): number {
  // TODO: this is a guess. Measure the text as print would draw it.
  // ko: TODO: 지금은 어림짐작입니다. print가 그릴 너비를 정확히 구하세요.
  return text.length * (set === 0 ? 20 : 10);
}

const MARGIN_X = 400;
setUpScreen(480, 240);

function printRight(y: number, set: GlyphSet, text: string): void {
  print(MARGIN_X - textWidth(set, text), y, set, text);
}

export function draw(): void {
  gl.clear();
  gl.color(1, 0.5, 1);
  printRight(40, 0, 'HIGH SCORES');
  gl.color(1, 1, 0);
  printRight(110, 1, 'MINA 12800');
  printRight(140, 1, 'JO 950');
  printRight(170, 1, 'ALEXANDER 40');
  gl.color(0, 0.5, 1);
  gl.drawRect(MARGIN_X, 20, 2, 200);
}
