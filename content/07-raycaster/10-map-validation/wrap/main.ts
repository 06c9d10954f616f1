import { gl } from 'engine';
import { figure, GREEN, label, RED } from '../../../kit/figure';
import { drawCells, drawStart } from '../race/flood-figure';
import { leaks } from './flat-fill';

const MAPS = [
  ['11111', '10001', '10N01', '10001', '11111'],
  ['11011', '10001', '10N01', '10001', '11111'],
  ['11111', '10001', '10N00', '10001', '11111'],
  ['11111', '10001', '10N01', '100 1', '11111'],
];
const SIDE = 5;
const LEAKS = { en: 'leaks', ko: '샙니다' };
const CLOSED = { en: 'closed', ko: '닫혔습니다' };

figure(-2, 15, 13.4, -0.6);

export function draw(): void {
  gl.clear();
  MAPS.forEach((rows, index) => {
    const cells = rows.join('');
    const start = cells.indexOf('N');
    const isOpen = leaks(cells, SIDE, start);
    gl.loadIdentity();
    gl.translate((index % 2) * 8, Math.floor(index / 2) * 6.8, 0);
    drawCells(rows);
    drawStart({ x: start % SIDE, y: Math.floor(start / SIDE) });
    label(
      isOpen ? LEAKS : CLOSED,
      [SIDE / 2, SIDE + 0.6],
      isOpen ? RED : GREEN,
    );
  });
}
