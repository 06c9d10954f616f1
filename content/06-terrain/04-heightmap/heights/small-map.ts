import { HEIGHT, WIDTH } from '../../01-vertices/points/grid';
import type { Heightmap } from './heightmap';

// Rows y = 0, 1 and 2: the first one here is the bottom one on screen.
// ko: y = 0, 1, 2인 행입니다. 여기의 첫 행이 화면에서는 맨 아래 행입니다.
const ROWS = [
  [0, 0, 0, 0],
  [1, 0, 2, 2],
  [2, 2, 4, 2],
];

export const SMALL_MAP: Heightmap = {
  width: WIDTH,
  height: HEIGHT,
  values: new Float32Array(ROWS.flat()),
};
