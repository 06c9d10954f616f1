import { gl, readout } from 'engine';
import { arrow, dot, figure, YELLOW } from '../../../kit/figure';
import { at, dragPoint, drawGrid } from '../../02-map/cells/map-figure';
import { pointAt } from '../torch/ray';
import { distanceToWall } from './distance';

const MAP = ['11111111', '10000001', '10000001', '10000001', '11111111'];
const RAYS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 0.8, y: 0.6 },
  { x: -0.8, y: -0.6 },
];

const view = figure(0, 8, 5, 0);
const start = dragPoint('start', { x: 3, y: 2 }, view, {
  en: 'Start',
  ko: '시작점',
});

export function draw(): void {
  gl.clear();
  drawGrid(MAP);
  for (const ray of RAYS) {
    const t = distanceToWall(MAP, start, ray);
    readout(`(${ray.x}, ${ray.y})`, t);
    if (Number.isFinite(t))
      arrow(at(start), at(pointAt(start, ray, t)), YELLOW);
  }
  dot(at(start), YELLOW);
}
