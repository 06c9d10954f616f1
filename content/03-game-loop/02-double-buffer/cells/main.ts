import { CharScreen, gl, readout, slider } from 'engine';
import * as kit from '../../../kit/figure';
import { RED, WHITE } from '../night/colors';

const TEXT = 'GO 별 받기!';
const COLUMNS = 12;
const ZOOM = 12;
const CELL_WIDTH = 8 * ZOOM;
const CELL_HEIGHT = 16 * ZOOM;
const LEFT = 64;
const BOTTOM = 110;

kit.figure(0, 1280, 0, 400);
const x = slider('x', { min: 0, max: COLUMNS - 1, value: 11 });

export function draw(): void {
  const screen = new CharScreen(COLUMNS, 1);
  screen.color = WHITE;
  screen.print(0, 0, TEXT);
  screen.color = RED;
  screen.print(x.value, 0, '#');

  gl.clear();
  gl.drawCharScreen(screen, LEFT, BOTTOM, ZOOM);
  for (let cell = 0; cell < COLUMNS; cell++) {
    const left = LEFT + cell * CELL_WIDTH;
    const middle = left + CELL_WIDTH / 2;
    const code = screen.chars[cell].toString(16).toUpperCase();
    kit.outline(kit.box(left, BOTTOM, CELL_WIDTH, CELL_HEIGHT), kit.BLUE, 1);
    kit.label(String(cell), [middle, BOTTOM + CELL_HEIGHT + 40], kit.BLUE);
    kit.label(code, [middle, BOTTOM - 45], kit.GREY);
  }
  readout(`'${TEXT}'.length`, TEXT.length);
}
