import { gl, handle, type Point, readout } from 'engine';
import {
  BLUE,
  dashed,
  dot,
  FAINT,
  faded,
  figure,
  fill,
  GREEN,
  GREY,
  label,
  outline,
  YELLOW,
} from '../../../kit/figure';
import {
  gridPositions,
  positionOf,
  type Vector3,
} from '../../01-vertices/points/grid';
import { trianglesOf } from '../../02-indices/mesh/facets';
import { gridIndices } from '../../02-indices/mesh/grid-indices';
import { terrainPositions } from '../heights/heightmap';
import { SMALL_MAP } from '../heights/small-map';

const MAX_Z = 5;
// A slanted view, in which z goes straight up the picture.
// ko: 비스듬히 본 그림입니다. z는 화면에서 똑바로 위를 향합니다.
const RISE_PER_Z = 0.5;
function slanted([x, y, z]: Vector3): Point {
  return [x * 2 + y * 0.7, y + z * RISE_PER_Z];
}

const { width, height } = SMALL_MAP;
const ground = gridPositions(width, height);
const indices = gridIndices(width, height);
const view = figure(-0.8, 8.8, -0.7, 5.1);
const handles = Array.from(SMALL_MAP.values, (z, vertex) => {
  const [gridX, gridY] = positionOf(ground, vertex);
  const [x, y] = slanted([gridX, gridY, z]);
  return handle(`z${vertex}`, {
    x,
    y,
    view,
    step: RISE_PER_Z,
    label: `(${gridX}, ${gridY})`,
  });
});

// Keeps a handle over its vertex, and gives its height.
// ko: 손잡이를 정점의 바로 위에 붙잡아 두고 그 높이를 돌려줍니다.
function heightOf(point: { x: number; y: number }, vertex: number): number {
  const [x, y] = slanted(positionOf(ground, vertex));
  const z = Math.min(
    Math.max(Math.round((point.y - y) / RISE_PER_Z), 0),
    MAX_Z,
  );
  point.x = x;
  point.y = y + z * RISE_PER_Z;
  return z;
}

export function draw(): void {
  const values = new Float32Array(handles.map(heightOf));
  const positions = terrainPositions({ width, height, values });

  gl.clear();
  for (const corners of trianglesOf(ground, indices)) {
    outline(corners.map(slanted), FAINT, 1);
  }
  trianglesOf(positions, indices).forEach((corners, number) => {
    fill(corners.map(slanted), faded(number % 2 ? GREEN : BLUE, 0.3));
    outline(corners.map(slanted), BLUE);
  });
  values.forEach((z, vertex) => {
    const [x, y] = slanted(positionOf(positions, vertex));
    dashed(slanted(positionOf(ground, vertex)), [x, y], GREY);
    dot([x, y], YELLOW);
    label(`${z}`, [x - 0.24, y + 0.24], YELLOW);
  });
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    label(`y = ${y}`, slanted([width - 0.65, y, 0]), GREY);
    readout(`y = ${y}`, row.join(' '));
  }
}
