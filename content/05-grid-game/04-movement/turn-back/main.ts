import { gl, keys, loop } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { drawPlayer } from '../../01-lines/actors/shapes';
import {
  CELL_HEIGHT,
  CELL_WIDTH,
  type Crossing,
  createGrid,
} from '../../03-grid/uncover/grid';
import { drawEdges } from '../../03-grid/uncover/grid-view';
import { ARROW_BUTTONS, readArrows } from '../walk/arrows';
import { advance, createWalker, steer, type Walker } from '../walk/walker';
import { drawAt } from '../walk/walker-view';

export { resize };

// The crossing that a walker has just left, or the one that it stands on.
// ko: walker가 방금 떠난 교차점입니다. 교차점에 서 있다면 그 교차점입니다.
export function cameFrom({ x, y, fineX, fineY }: Walker): Crossing {
  // TODO: this is the nearest crossing, which is often the one ahead.
  // ko: TODO: 이것은 가장 가까운 교차점이어서 앞쪽의 교차점일 때가 많습니다.
  x = Math.round(fineX / CELL_WIDTH);
  y = Math.round(fineY / CELL_HEIGHT);
  return { x, y };
}

setUpScreen(640, 480);
keys.showTouchButtons({ ...ARROW_BUTTONS, Space: { en: 'Back', ko: '뒤로' } });
loop.setFixedStep(0.02);
const grid = createGrid();
const player = createWalker(5, 5);

export function update(): void {
  if (keys.wasPressed('Space')) Object.assign(player, cameFrom(player));
  const direction = readArrows(player);
  if (direction) steer(player, grid, direction);
  advance(player, 1);
}

export function draw(): void {
  gl.clear();
  drawEdges(grid);
  gl.enable('LINE_SMOOTH');
  drawAt(player, () => drawPlayer(30));
}
