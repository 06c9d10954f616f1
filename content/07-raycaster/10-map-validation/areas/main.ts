import { gl, readout, toggle } from 'engine';
import {
  BLUE,
  figure,
  GREEN,
  label,
  ORANGE,
  PURPLE,
  RED,
} from '../../../kit/figure';
import { drawCells, drawStart, tint } from '../race/flood-figure';
import { PLAN } from './floor-plan';
import { cellsWith, validate } from './validate';

const AREA_COLORS = [BLUE, PURPLE, GREEN, ORANGE];

figure(-0.5, 16.5, 11.5, -0.5);
const wholeMap = toggle('wholeMap', {
  label: { en: 'Whole map', ko: '맵 전체' },
});

export function draw(): void {
  const { cause, areas } = validate(PLAN, wholeMap.value);
  gl.clear();
  drawCells(PLAN);
  areas.forEach(({ filled, leak }, index) => {
    const color = AREA_COLORS[index % AREA_COLORS.length];
    for (const cell of filled) tint(cell, color, 0.45);
    if (leak) tint(leak, RED);
  });
  for (const player of cellsWith(PLAN, 'NSWE')) drawStart(player);
  const verdict = cause ?? { en: 'valid', ko: '통과' };
  label(verdict, [8, 10.8], cause ? RED : GREEN);
  readout({ en: 'verdict', ko: '판정' }, verdict);
  readout({ en: 'areas filled', ko: '채운 구역 수' }, areas.length);
}
