import { gridPositions, HEIGHT, WIDTH } from '../../01-vertices/points/grid';

const RIDGE_ROW = 1;
const RIDGE_Z = 1;

// The grid, with its middle row lifted like the ridge of a roof.
// ko: 가운데 행을 지붕의 용마루처럼 들어 올린 격자입니다.
export function roofPositions(): Float32Array {
  const positions = gridPositions(WIDTH, HEIGHT);
  for (let x = 0; x < WIDTH; x++) {
    positions[(x + RIDGE_ROW * WIDTH) * 3 + 2] = RIDGE_Z;
  }
  return positions;
}
