import { gl, slider, toggle } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { CELL_HEIGHT, CELL_WIDTH, CELLS, createGrid } from '../uncover/grid';
import { drawEdges, GRID_LEFT, GRID_TOP } from '../uncover/grid-view';

export { resize };

type Cell = [x: number, y: number];

// The cells that have this edge as one of their sides.
// ko: 이 변을 네 변 가운데 하나로 가지는 칸들입니다.
export function cellsBeside(vertical: boolean, x: number, y: number): Cell[] {
  const before: Cell = vertical ? [x - 1, y] : [x, y - 1];
  const cells: Cell[] = [before, [x, y]];
  return cells.filter((cell) => cell.every((n) => n >= 0 && n < CELLS));
}

setUpScreen(640, 480);
const edgeX = slider('x', { min: 0, max: CELLS, value: 4 });
const edgeY = slider('y', { min: 0, max: CELLS, value: 3 });
const isVertical = toggle('vertical', { value: true });

export function draw(): void {
  const vertical = isVertical.value;
  const x = Math.min(edgeX.value, vertical ? CELLS : CELLS - 1);
  const y = Math.min(edgeY.value, vertical ? CELLS - 1 : CELLS);
  const grid = createGrid();
  (vertical ? grid.vertical : grid.horizontal)[x][y] = true;

  gl.clear();
  gl.color(0.7, 0.35, 0.1);
  for (const [cellX, cellY] of cellsBeside(vertical, x, y)) {
    const left = GRID_LEFT + cellX * CELL_WIDTH;
    const top = GRID_TOP + cellY * CELL_HEIGHT;
    gl.drawRect(left, top, CELL_WIDTH, CELL_HEIGHT);
  }
  drawEdges(grid);
}
