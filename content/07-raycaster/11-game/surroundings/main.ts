import { gl, PixelBuffer, readout } from 'engine';
import {
  BLUE,
  box,
  dot,
  figure,
  GREY,
  label,
  outline,
  YELLOW,
} from '../../../kit/figure';
import {
  at,
  dragPoint,
  drawGrid,
  floorKeeper,
} from '../../02-map/cells/map-figure';
import { castleLevel } from '../gem-hunt/level';
import { drawMinimap, RANGE } from '../gem-hunt/minimap';

// Where the minimap is drawn, in cells.
// ko: 미니맵을 그릴 자리입니다(칸 단위).
const LEFT = 27;
const TOP = 1;

const view = figure(-1, 40, 17, -2);
const { grid, items, start } = castleLevel();
const keptPosition = floorKeeper(
  grid,
  dragPoint('player', { x: 12.5, y: 7.5 }, view, {
    en: 'The player',
    ko: '플레이어',
  }),
);
const minimap = new PixelBuffer(120, 120);

export function draw(): void {
  const position = keptPosition();
  const corner = [position.x - RANGE, position.y - RANGE] as const;
  gl.clear();
  drawGrid(grid);
  for (const item of items) dot(at(item.position), BLUE, 3);
  outline(box(...corner, 2 * RANGE, 2 * RANGE), YELLOW);
  dot(at(position), YELLOW);

  drawMinimap(minimap, grid, { position, direction: start.direction }, items);
  const [left, bottom] = gl.project([LEFT, TOP + 2 * RANGE]);
  const [right, top] = gl.project([LEFT + 2 * RANGE, TOP]);
  gl.drawPixels(minimap, left, bottom, right - left, top - bottom);
  label({ en: 'The whole map', ko: '맵 전체' }, [10.5, 15.5], GREY);
  label({ en: 'The minimap', ko: '미니맵' }, [LEFT + RANGE, 15.5], GREY);
  readout('position', [position.x, position.y]);
  readout('corner', corner);
}
