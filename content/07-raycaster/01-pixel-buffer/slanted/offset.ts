export interface Layout {
  width: number;
  bitsPerPixel: number;
  bytesPerLine: number;
}

// How many bytes into the image pixel (x, y) begins.
// ko: 픽셀 (x, y)가 이미지의 몇 번째 바이트에서 시작하는지 구합니다.
export function offsetOf(layout: Layout, x: number, y: number): number {
  // TODO: this is right on some machines only.
  // ko: TODO: 이 식은 일부 컴퓨터에서만 맞습니다.
  return (y * layout.width + x) * 4;
}
