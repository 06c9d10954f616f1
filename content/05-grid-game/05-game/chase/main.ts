import { type Color, gl, handle, type Point, readout } from 'engine';
import {
  arrow,
  BLUE,
  dot,
  faded,
  figure,
  GREEN,
  label,
  line,
  ORANGE,
  RED,
} from '../../../kit/figure';
import {
  CELL_HEIGHT,
  CELL_WIDTH,
  CELLS,
  type Crossing,
} from '../../03-grid/uncover/grid';
import { waysTowards } from '../play/enemies';

const view = figure(-60, 660, 450, -30);
const start = (
  name: string,
  x: number,
  y: number,
  en: string,
  ko: string,
): Crossing =>
  handle(name, {
    x: x * CELL_WIDTH,
    y: y * CELL_HEIGHT,
    view,
    label: { en, ko },
  });
const player = start('player', 2, 6, 'The player', '플레이어');
const first = start('first', 8, 2, 'Enemy 0', '적 0');
const second = start('second', 7, 3, 'Enemy 1', '적 1');

function crossingOf(point: Crossing): Crossing {
  const nearest = (cells: number): number =>
    Math.min(Math.max(Math.round(cells), 0), CELLS);
  return {
    x: nearest(point.x / CELL_WIDTH),
    y: nearest(point.y / CELL_HEIGHT),
  };
}

const pixels = ({ x, y }: Crossing): Point => [x * CELL_WIDTH, y * CELL_HEIGHT];

// Draws the whole route, and returns how many edges it has.
// ko: 경로 전체를 그리고, 지나는 변의 수를 돌려줍니다.
function drawRoute(from: Crossing, acrossFirst: boolean, color: Color): number {
  const target = crossingOf(player);
  if (from.x === target.x && from.y === target.y) return 0;
  const [next] = waysTowards(from, target, acrossFirst);
  arrow(pixels(from), pixels(next), color, 2.5);
  return 1 + drawRoute(next, acrossFirst, color);
}

export function draw(): void {
  gl.clear();
  for (let n = 0; n <= CELLS; n++) {
    line(pixels({ x: n, y: 0 }), pixels({ x: n, y: CELLS }), faded(BLUE, 0.3));
    line(pixels({ x: 0, y: n }), pixels({ x: CELLS, y: n }), faded(BLUE, 0.3));
  }
  const firstEdges = drawRoute(crossingOf(first), true, RED);
  const secondEdges = drawRoute(crossingOf(second), false, ORANGE);
  dot(pixels(crossingOf(first)), RED, 8);
  dot(pixels(crossingOf(second)), ORANGE, 8);
  dot(pixels(crossingOf(player)), GREEN, 8);
  label({ en: 'Player', ko: '플레이어' }, [0, 428], GREEN, 'left');
  label(
    { en: 'Enemy 0: across first', ko: '적 0: 가로 먼저' },
    [260, 428],
    RED,
  );
  label(
    { en: 'Enemy 1: up or down first', ko: '적 1: 세로 먼저' },
    [600, 428],
    ORANGE,
    'right',
  );
  readout({ en: 'Edges for enemy 0', ko: '적 0이 지날 변' }, firstEdges);
  readout({ en: 'Edges for enemy 1', ko: '적 1이 지날 변' }, secondEdges);
}
