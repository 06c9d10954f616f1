import { gl, keys, loop } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { drawEnemy, drawPlayer, drawPlus } from '../../01-lines/actors/shapes';
import {
  CELL_HEIGHT,
  CELL_WIDTH,
  CELLS,
  type Crossing,
  createGrid,
} from '../../03-grid/uncover/grid';
import { drawEdges } from '../../03-grid/uncover/grid-view';
import { ARROW_BUTTONS, readArrows } from '../../04-movement/walk/arrows';
import {
  advance,
  createWalker,
  steer,
  type Walker,
} from '../../04-movement/walk/walker';
import { drawAt } from '../../04-movement/walk/walker-view';
import { moveEnemies } from '../play/enemies';

export { resize };

// The crossing that the enemy makes for.
// ko: 적이 목표로 삼을 교차점입니다.
export function ambushTarget(player: Walker): Crossing {
  // TODO: aim ahead of a player who is moving.
  // ko: TODO: 플레이어가 움직이고 있으면 그 앞을 노리세요.
  return {
    x: Math.round(player.fineX / CELL_WIDTH),
    y: Math.round(player.fineY / CELL_HEIGHT),
  };
}

setUpScreen(640, 480);
keys.showTouchButtons(ARROW_BUTTONS);
loop.setFixedStep(0.02);
const grid = createGrid();
const player = createWalker(1, 5);
const enemy = createWalker(CELLS, 0);
let target: Crossing = ambushTarget(player);

export function update(): void {
  const direction = readArrows(player);
  if (direction) steer(player, grid, direction);
  target = ambushTarget(player);
  advance(player, 4);
  moveEnemies([enemy], target, 2);
}

export function draw(): void {
  gl.clear();
  drawEdges(grid);
  gl.enable('LINE_SMOOTH');
  drawAt(createWalker(target.x, target.y), () => {
    gl.color(1, 1, 0);
    drawPlus(16);
  });
  drawAt(player, () => drawPlayer(30));
  drawAt(enemy, () => drawEnemy(enemy.fineX + enemy.fineY));
}
