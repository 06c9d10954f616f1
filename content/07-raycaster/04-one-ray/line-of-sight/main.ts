import { gl } from 'engine';
import { dot, figure, RED, YELLOW } from '../../../kit/figure';
import {
  at,
  dragPoint,
  drawGrid,
  floorKeeper,
} from '../../02-map/cells/map-figure';
import { canSee } from './sight';

const MAP = ['11111111', '10000001', '10001001', '10000001', '11111111'];
const DOTS_PER_CELL = 4;

const view = figure(0, 8, 5, 0);
const keptGuard = floorKeeper(
  MAP,
  dragPoint('guard', { x: 2.1, y: 2.3 }, view, { en: 'Guard', ko: '경비원' }),
);

export function draw(): void {
  const guard = keptGuard();
  gl.clear();
  drawGrid(MAP);
  const gap = 1 / DOTS_PER_CELL;
  for (let y = 1 + gap / 2; y < MAP.length - 1; y += gap) {
    for (let x = 1 + gap / 2; x < MAP[0].length - 1; x += gap) {
      if (canSee(MAP, guard, { x, y })) dot([x, y], YELLOW, 3);
    }
  }
  dot(at(guard), RED, 8);
}
