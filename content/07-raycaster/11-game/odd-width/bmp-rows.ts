// The part of a 24-bit BMP file that follows the header.
// ko: 24비트 BMP 파일에서 헤더 뒤에 오는 부분입니다.
export function bmpRows(
  pixels: ArrayLike<number>,
  width: number,
  height: number,
): number[] {
  const bytes: number[] = [];
  // TODO: a BMP reader expects these bytes laid out differently.
  // ko: TODO: BMP를 읽는 쪽은 바이트가 이와 다르게 놓여 있기를 기대합니다.
  for (let i = 0; i < width * height; i++) {
    const color = pixels[i];
    bytes.push(color >> 16, (color >> 8) & 0xff, color & 0xff);
  }
  return bytes;
}
