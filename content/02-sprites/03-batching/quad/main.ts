import { gl, handle, loadImage, type Point, readout, slider } from 'engine';
import {
  BLUE,
  box,
  dot,
  figure,
  fill,
  GREY,
  label,
  ORANGE,
  outline,
  PANEL,
  YELLOW,
} from '../../../kit/figure';

const TEX_COORDS: Point[] = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];
const INDICES = [0, 1, 2, 0, 2, 3];
const SOURCE = { left: 50, top: 280, side: 160 };

const view = figure(0, 640, 0, 400);
const texture = gl.createTexture(loadImage('asteroid.png'), {
  filter: 'LINEAR',
});
const handles = [
  [350, 60],
  [590, 100],
  [550, 340],
  [310, 300],
].map(([x, y], i) => {
  const label = { en: `Vertex ${i}`, ko: `정점 ${i}` };
  return handle(`vertex${i}`, { x, y, view, label });
});
const count = slider('count', {
  min: 0,
  max: 6,
  value: 6,
  step: 3,
  label: { en: 'Indices used', ko: '사용할 인덱스 수' },
});

function onSource([u, v]: Point): Point {
  return [SOURCE.left + u * SOURCE.side, SOURCE.top - v * SOURCE.side];
}

function drawQuad(positions: Point[], indices: number[]): void {
  gl.color(1, 1, 1);
  gl.drawTriangles({ positions, texCoords: TEX_COORDS, indices, texture });
}

function drawEdges(corners: Point[], indices: number[]): void {
  [BLUE, ORANGE].forEach((color, triangle) => {
    const own = indices.slice(triangle * 3, triangle * 3 + 3);
    const points = own.map((index) => corners[index]);
    if (points.length === 3) outline(points, color);
  });
  for (const corner of corners) dot(corner, YELLOW);
}

export function draw(): void {
  const indices = INDICES.slice(0, count.value);
  const source = TEX_COORDS.map(onSource);
  const corners = handles.map(({ x, y }): Point => [x, y]);

  gl.clear();
  fill(box(SOURCE.left, SOURCE.top, SOURCE.side, -SOURCE.side), PANEL);
  drawQuad(source, INDICES);
  drawEdges(source, indices);
  label({ en: 'Texture (u, v)', ko: '텍스처 (u, v)' }, [130, 340]);
  TEX_COORDS.forEach(([u, v], i) => {
    const [x, y] = source[i];
    label(`${i}: (${u}, ${v})`, [x, y + (v === 0 ? 20 : -20)], GREY);
  });

  drawQuad(corners, indices);
  drawEdges(corners, indices);
  corners.forEach(([x, y], i) => {
    label(`${i}`, [x, y + (i < 2 ? -24 : 24)], YELLOW);
  });
  readout('indices', `[${indices.join(', ')}]`);
}
