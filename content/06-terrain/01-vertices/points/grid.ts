export const WIDTH = 4;
export const HEIGHT = 3;

export type Vector3 = [x: number, y: number, z: number];

// #region positions
// Three numbers for each vertex, row after row. Every z is left at 0.
// ko: 정점마다 수 세 개를 한 행씩 차례로 담습니다. z는 모두 0으로 둡니다.
export function gridPositions(width: number, height: number): Float32Array {
  const positions = new Float32Array(width * height * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const vertex = x + y * width;
      positions[vertex * 3] = x;
      positions[vertex * 3 + 1] = y;
    }
  }
  return positions;
}
// #endregion

export function positionOf(positions: Float32Array, vertex: number): Vector3 {
  const at = vertex * 3;
  return [positions[at], positions[at + 1], positions[at + 2]];
}
