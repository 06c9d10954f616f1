import { gl, keys, loadImage, loop, readout } from 'engine';
import { resize, setUpScreen } from '../../01-lines/actors/screen';
import { drawPlayer } from '../../01-lines/actors/shapes';
import { drawScoreboard } from '../../02-bitmap-font/scoreboard/scoreboard';
import { createGrid } from '../../03-grid/uncover/grid';
import { drawCells, drawEdges } from '../../03-grid/uncover/grid-view';
import { ARROW_BUTTONS, readArrows } from './arrows';
import { advance, createWalker, type Step, steer, tickSeconds } from './walker';
import { drawAt } from './walker-view';

export { resize };

setUpScreen(640, 480);
keys.showTouchButtons(ARROW_BUTTONS);
const picture = gl.createTexture(loadImage('picture-1.png'));
const grid = createGrid();
const player = createWalker(0, 0);
let spinDegrees = 0;

// #region loop
const STEP: Step = 5;
loop.setFixedStep(tickSeconds(STEP));

export function update(): void {
  const direction = readArrows(player);
  if (direction) steer(player, grid, direction);
  advance(player, STEP);
  spinDegrees += 0.5 * STEP;
}
// #endregion

export function draw(): void {
  gl.clear();
  drawScoreboard({ shownLevel: 1, stage: 1, lives: 5 }, spinDegrees, 0);
  drawCells(grid, picture);
  drawEdges(grid);
  gl.enable('LINE_SMOOTH');
  drawAt(player, () => drawPlayer(spinDegrees));
  readout('x, y', [player.x, player.y]);
  readout('fineX, fineY', [player.fineX, player.fineY]);
}
