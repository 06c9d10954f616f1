// #region half
export function halfIndices(width: number, height: number): Uint16Array {
  const cells = (width - 1) * (height - 1);
  const indices = new Uint16Array(cells * 3);
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const slot = (x + y * (width - 1)) * 3;
      // Top right, bottom right, bottom left.
      // ko: 오른쪽 위, 오른쪽 아래, 왼쪽 아래 순서입니다.
      indices[slot] = x + 1 + (y + 1) * width;
      indices[slot + 1] = x + 1 + y * width;
      indices[slot + 2] = x + y * width;
    }
  }
  return indices;
}
// #endregion
