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
  // TODO: this is right only while the whole wall fits the screen.
  // ko: TODO: 벽 전체가 화면에 들어올 때에만 맞습니다.
  const height = Math.min(wallHeight, screenHeight);
  const top = (screenHeight - height) / 2;
  for (let y = top; y < top + height; y++) {
    rows[y] = Math.floor(((y + 0.5 - top) / height) * textureHeight);
  }
  return rows;
}
