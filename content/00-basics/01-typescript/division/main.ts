import { gl, readout, slider } from 'engine';
import {
  BLUE,
  box,
  dot,
  faded,
  figure,
  fill,
  label,
  outline,
  PANEL,
  YELLOW,
} from '../../../kit/figure';

const COLUMNS = 8;
const ROWS = 4;

figure(-0.5, 8.5, 4.9, -0.7);
const index = slider('index', { min: 0, max: COLUMNS * ROWS - 1, value: 13 });

// #region cell
function columnOf(cell: number): number {
  return cell % COLUMNS;
}

function rowOf(cell: number): number {
  return Math.floor(cell / COLUMNS);
}
// #endregion

export function draw(): void {
  gl.clear();
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    const square = box(columnOf(cell) + 0.04, rowOf(cell) + 0.04, 0.92, 0.92);
    fill(square, cell === index.value ? faded(BLUE, 0.6) : PANEL);
    label(String(cell), [columnOf(cell) + 0.5, rowOf(cell) + 0.5]);
  }
  const column = columnOf(index.value);
  const exact = index.value / COLUMNS;
  outline(box(column, exact, 1, 1), YELLOW, 2);
  dot([column, exact], YELLOW);
  label('Math.floor(index / 8)', [0, -0.35], BLUE, 'left');
  label('index / 8', [COLUMNS, -0.35], YELLOW, 'right');
  readout('index % 8', column);
  readout('index / 8', exact);
  readout('Math.floor(index / 8)', rowOf(index.value));
}
