import { gridPositions } from '../../01-vertices/points/grid';

// #region raise
// One height for each vertex, in the order of the vertices.
// ko: 정점마다 높이 하나를 정점과 같은 순서로 담습니다.
export interface Heightmap {
  width: number;
  height: number;
  values: Float32Array;
}

export function terrainPositions(map: Heightmap, zScale = 1): Float32Array {
  const positions = gridPositions(map.width, map.height);
  for (let vertex = 0; vertex < map.values.length; vertex++) {
    positions[vertex * 3 + 2] = map.values[vertex] * zScale;
  }
  return positions;
}
// #endregion
