import type { PixelBuffer } from 'engine';

// #region rgb
// Packs three numbers from 0 to 255 into one, as 0x00RRGGBB.
// ko: 0~255인 수 셋을 0x00RRGGBB 꼴의 수 하나로 묶습니다.
export function rgb(red: number, green: number, blue: number): number {
  return (red << 16) | (green << 8) | blue;
}
// #endregion

// #region putPixel
// x and y are whole numbers, counted from the top left.
// ko: x와 y는 왼쪽 위에서부터 세는 정수입니다.
export function putPixel(
  buffer: PixelBuffer,
  x: number,
  y: number,
  color: number,
): void {
  if (x < 0 || x >= buffer.width || y < 0 || y >= buffer.height) return;
  buffer.pixels[y * buffer.width + x] = color;
}
// #endregion

export function fillRect(
  buffer: PixelBuffer,
  left: number,
  top: number,
  width: number,
  height: number,
  color: number,
): void {
  const fromX = Math.max(Math.round(left), 0);
  const toX = Math.min(Math.round(left + width), buffer.width);
  const fromY = Math.max(Math.round(top), 0);
  const toY = Math.min(Math.round(top + height), buffer.height);
  for (let y = fromY; y < toY; y++) {
    for (let x = fromX; x < toX; x++) {
      buffer.pixels[y * buffer.width + x] = color;
    }
  }
}
