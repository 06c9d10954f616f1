export interface Layout {
  width: number;
  bitsPerPixel: number;
  bytesPerLine: number;
}

// How many bytes into the image pixel (x, y) begins.
// ko: 픽셀 (x, y)가 이미지의 몇 번째 바이트에서 시작하는지 구합니다.
export function offsetOf(layout: Layout, x: number, y: number): number {
  return y * layout.bytesPerLine + x * (layout.bitsPerPixel / 8);
}
