import {
  CELL_HEIGHT,
  CELL_WIDTH,
  CELLS,
  type Crossing,
  type Grid,
  markEdge,
} from '../../03-grid/uncover/grid';

export type Direction = readonly [x: number, y: number];

// #region walker
export interface Walker {
  // The crossing that it stands on or is heading for, from 0 to 10.
  // ko: 서 있거나 향해 가는 교차점입니다(0~10).
  x: number;
  y: number;
  // Where it is now, in pixels from crossing (0, 0).
  // ko: 지금 있는 위치입니다. 교차점 (0, 0)에서부터 잰 픽셀 수입니다.
  fineX: number;
  fineY: number;
}

export function isOnCrossing({ x, y, fineX, fineY }: Walker): boolean {
  return fineX === x * CELL_WIDTH && fineY === y * CELL_HEIGHT;
}
// #endregion

export function createWalker(x: number, y: number): Walker {
  return { x, y, fineX: x * CELL_WIDTH, fineY: y * CELL_HEIGHT };
}

// #region steer
export function steer(player: Walker, grid: Grid, direction: Direction): void {
  if (!isOnCrossing(player)) return;
  const next: Crossing = {
    x: player.x + direction[0],
    y: player.y + direction[1],
  };
  if (next.x < 0 || next.x > CELLS || next.y < 0 || next.y > CELLS) return;
  markEdge(grid, player, next);
  player.x = next.x;
  player.y = next.y;
}
// #endregion

// #region advance
export function advance(walker: Walker, stepPixels: number): void {
  walker.fineX += Math.sign(walker.x * CELL_WIDTH - walker.fineX) * stepPixels;
  walker.fineY += Math.sign(walker.y * CELL_HEIGHT - walker.fineY) * stepPixels;
}
// #endregion

// #region tick
export type Step = 1 | 2 | 4 | 5 | 10 | 20;

export function tickSeconds(stepPixels: Step): number {
  return (2 * stepPixels) / 1000;
}
// #endregion
