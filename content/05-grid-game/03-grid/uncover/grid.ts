export const CELLS = 10;
export const CELL_WIDTH = 60;
export const CELL_HEIGHT = 40;

export interface Crossing {
  x: number;
  y: number;
}

// #region grid
// Whether each edge has been walked, as [x][y].
// ko: 변마다 지나갔는지를 [x][y]에 적어 둡니다.
export interface Grid {
  // From crossing (x, y) to the right.
  // ko: 교차점 (x, y)에서 오른쪽으로 가는 변입니다.
  horizontal: boolean[][];
  // From crossing (x, y) downwards.
  // ko: 교차점 (x, y)에서 아래로 가는 변입니다.
  vertical: boolean[][];
}

export function createGrid(): Grid {
  return {
    horizontal: unwalked(CELLS, CELLS + 1),
    vertical: unwalked(CELLS + 1, CELLS),
  };
}
// #endregion

function unwalked(columns: number, rows: number): boolean[][] {
  return Array.from({ length: columns }, () => Array(rows).fill(false));
}

// #region closed
export function isClosed(grid: Grid, x: number, y: number): boolean {
  const top = grid.horizontal[x][y];
  const bottom = grid.horizontal[x][y + 1];
  const left = grid.vertical[x][y];
  const right = grid.vertical[x + 1][y];
  return top && bottom && left && right;
}
// #endregion

export function countClosed(grid: Grid): number {
  let closed = 0;
  for (let x = 0; x < CELLS; x++) {
    for (let y = 0; y < CELLS; y++) if (isClosed(grid, x, y)) closed++;
  }
  return closed;
}

// #region mark
// Marks the edge between two neighbouring crossings, in either order.
// ko: 이웃한 두 교차점 사이의 변을 표시합니다. 순서는 상관없습니다.
export function markEdge(grid: Grid, from: Crossing, to: Crossing): void {
  const edges = from.y === to.y ? grid.horizontal : grid.vertical;
  edges[Math.min(from.x, to.x)][Math.min(from.y, to.y)] = true;
}
// #endregion
