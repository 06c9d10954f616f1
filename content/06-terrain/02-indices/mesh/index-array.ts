export type Indices = Uint16Array | Uint32Array;

// #region width
// The largest 16-bit number, which WebGL2 does not take as a vertex.
// ko: 16비트로 나타낼 수 있는 가장 큰 수입니다. WebGL2에서는 정점 번호로
// ko: 쓸 수 없습니다.
const RESTART_INDEX = 65535;

export function indexArray(length: number, vertexCount: number): Indices {
  const lastVertex = vertexCount - 1;
  if (lastVertex < RESTART_INDEX) return new Uint16Array(length);
  return new Uint32Array(length);
}
// #endregion
