import { gl } from 'engine';
import type { Heightmap } from '../heights/heightmap';

export const WORLD_SIZE = 10;
// The summit's height, as a share of the longer side.
// ko: 긴 변의 길이에 대한 정상의 높이 비율입니다.
export const RELIEF = 0.19;

export function cellsAcross({ width, height }: Heightmap): number {
  return Math.max(width - 1, height - 1, 1);
}

// The model matrix: centres a map of any size, and makes it WORLD_SIZE across.
// ko: 모델 행렬입니다. 어떤 크기의 맵이든 가운데에 놓고, 긴 변이
// ko: WORLD_SIZE가 되게 합니다.
export function placeTerrain(map: Heightmap): void {
  const unitsPerCell = WORLD_SIZE / cellsAcross(map);
  gl.scale(unitsPerCell, unitsPerCell, unitsPerCell);
  gl.translate(-(map.width - 1) / 2, -(map.height - 1) / 2, 0);
}
