// For each row of the screen, the row of the texture that it shows, or -1
// where there is no wall. Both heights are even numbers of pixels.
// ko: 화면의 행마다 그곳에 보일 텍스처의 행을 구합니다. 벽이 없는 곳은
// ko: -1입니다. 두 높이는 모두 픽셀 단위의 짝수입니다.
export function sliceRows(
  screenHeight: number,
  wallHeight: number,
  textureHeight: number,
): number[] {
  const rows = new Array<number>(screenHeight).fill(-1);
  const top = (screenHeight - wallHeight) / 2;
  const end = Math.min(top + wallHeight, screenHeight);
  for (let y = Math.max(top, 0); y < end; y++) {
    rows[y] = Math.floor(((y + 0.5 - top) / wallHeight) * textureHeight);
  }
  return rows;
}
