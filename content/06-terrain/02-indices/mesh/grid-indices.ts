import { type Indices, indexArray } from './index-array';

// #region full
export function gridIndices(width: number, height: number): Indices {
  const cells = (width - 1) * (height - 1);
  const indices = indexArray(cells * 6, width * height);
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const bottomLeft = x + y * width;
      const bottomRight = bottomLeft + 1;
      const topLeft = bottomLeft + width;
      const topRight = topLeft + 1;
      const slot = (x + y * (width - 1)) * 6;
      indices[slot] = topRight;
      indices[slot + 1] = bottomRight;
      indices[slot + 2] = bottomLeft;
      indices[slot + 3] = topRight;
      indices[slot + 4] = bottomLeft;
      indices[slot + 5] = topLeft;
    }
  }
  return indices;
}
// #endregion
