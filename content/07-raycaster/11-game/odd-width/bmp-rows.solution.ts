// The part of a 24-bit BMP file that follows the header.
// ko: 24비트 BMP 파일에서 헤더 뒤에 오는 부분입니다.
export function bmpRows(
  pixels: ArrayLike<number>,
  width: number,
  height: number,
): number[] {
  const bytes: number[] = [];
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const color = pixels[y * width + x];
      bytes.push(color & 0xff, (color >> 8) & 0xff, color >> 16);
    }
    while (bytes.length % 4 !== 0) bytes.push(0);
  }
  return bytes;
}
