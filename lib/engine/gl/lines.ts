import { Matrix4, Vector4 } from 'three';
import { record } from '../record';
import { startCall, state, toClipSpace } from '../state';
import type { Attribute } from '../types';
import { countOf, read } from './assemble';

// WebGL has neither wide nor smooth lines, so each segment is made of quads on the surface.

const matrix = new Matrix4();
const from = new Vector4();
const to = new Vector4();

/** Takes x and y in pixels from the viewport's centre. */
function addCorner(x: number, y: number, z: number, u: number, v: number): void {
  const { viewport, color } = state;
  record.vertices.add((2 * x) / viewport[2], (2 * y) / viewport[3], z, 1, u, v, color);
}

/** As in OpenGL, an aliased line grows along its minor axis and not along its normal. */
function addAliased(): void {
  const half = Math.max(1, Math.round(state.lineWidth)) / 2;
  const mostlyHorizontal = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const dx = mostlyHorizontal ? 0 : half;
  const dy = mostlyHorizontal ? half : 0;
  record.vertices.reserve(4, 6);
  addCorner(from.x - dx, from.y - dy, from.z, 0, 0);
  addCorner(to.x - dx, to.y - dy, to.z, 0, 0);
  addCorner(to.x + dx, to.y + dy, to.z, 0, 0);
  addCorner(from.x + dx, from.y + dy, from.z, 0, 0);
  record.vertices.closeQuad();
}

/**
 * Four quads about the midpoint, reaching half a pixel past the line. u and v are the distances
 * from the nearer side and end, so the share of a pixel covered is min(u, 1) x min(v, 1).
 */
function addSmooth(length: number): void {
  const alongX = (to.x - from.x) / length;
  const alongY = (to.y - from.y) / length;
  const halfLength = length / 2 + 0.5;
  const halfWidth = state.lineWidth / 2 + 0.5;
  const { vertices } = record;
  const first = vertices.count;
  vertices.reserve(9, 24);
  for (let end = -1; end <= 1; end++) {
    for (let side = -1; side <= 1; side++) {
      addCorner(
        (from.x + to.x) / 2 + end * halfLength * alongX - side * halfWidth * alongY,
        (from.y + to.y) / 2 + end * halfLength * alongY + side * halfWidth * alongX,
        (from.z + to.z + end * (to.z - from.z)) / 2,
        side === 0 ? halfWidth : 0,
        end === 0 ? halfLength : 0,
      );
    }
  }
  for (let cell = 0; cell < 4; cell++) {
    const corner = first + (cell >> 1) * 3 + (cell & 1);
    vertices.addTriangle(corner, corner + 3, corner + 4);
    vertices.addTriangle(corner, corner + 4, corner + 1);
  }
}

function toPixels(point: Vector4): void {
  const { x, y, z, w } = point;
  point.set(((x / w) * state.viewport[2]) / 2, ((y / w) * state.viewport[3]) / 2, z / w, 1);
}

function addSegment(): void {
  if (!Number.isFinite(from.lengthSq() + to.lengthSq())) {
    const position = `${from.x}, ${from.y}, ${to.x}, ${to.y}`;
    record.report('nan-vertex', { position }, 'line');
    return;
  }
  from.applyMatrix4(matrix);
  to.applyMatrix4(matrix);
  const fromInside = from.z + from.w;
  const toInside = to.z + to.w;
  if (!Number.isFinite(fromInside + toInside)) record.report('nan-vertex', {}, 'matrix');
  // What lies behind the eye would be mirrored by the divide, so it is cut at the near plane first.
  if (from.w <= 0 && to.w <= 0) return;
  if (fromInside < 0 && toInside > 0) from.lerp(to, fromInside / (fromInside - toInside));
  else if (toInside < 0 && fromInside > 0) to.lerp(from, toInside / (toInside - fromInside));
  toPixels(from);
  toPixels(to);
  const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  if (!(length > 0)) return;
  if (state.lineSmooth) addSmooth(length);
  else addAliased();
}

function start(name: string): void {
  startCall(name, state.lineSmooth ? 'coverage' : 'quads', state.viewport, null);
  matrix.fromArray(toClipSpace());
}

function take(point: Vector4, points: Attribute, i: number): void {
  const x = read(points, 3, i, 0, Number.NaN);
  point.set(x, read(points, 3, i, 1, Number.NaN), read(points, 3, i, 2, 0), 1);
}

function addSegments(points: Attribute, count: number, stride: number): void {
  for (let i = 1; i < count; i += stride) {
    take(from, points, i - 1);
    take(to, points, i);
    addSegment();
  }
}

/**
 * Draws one line under the current matrices, `gl.lineWidth` pixels wide. `'LINE_SMOOTH'` puts each
 * pixel's coverage in alpha, which shows only with blending.
 * @ko 현재 행렬로 선 하나를 `gl.lineWidth` 픽셀 너비로 그립니다. `'LINE_SMOOTH'`를 켜면 픽셀이 덮인 비율이
 * 알파에 들어가며, 블렌딩을 켜야 효과가 보입니다.
 */
export function drawLine(fromX: number, fromY: number, toX: number, toY: number): void {
  start('drawLine');
  from.set(fromX, fromY, 0, 1);
  to.set(toX, toY, 0, 1);
  addSegment();
}

/**
 * Draws a line for every two points, each `[x, y]` or `[x, y, z]`.
 * @ko 점(`[x, y]` 또는 `[x, y, z]`) 두 개마다 선을 하나씩 그립니다.
 */
export function drawLines(points: Attribute): void {
  start('drawLines');
  addSegments(points, countOf('gl.drawLines', 'points', points, 3), 2);
}

/**
 * Draws lines that join the points in order.
 * @ko 점들을 차례대로 잇는 선을 그립니다.
 */
export function drawLineStrip(points: Attribute): void {
  start('drawLineStrip');
  addSegments(points, countOf('gl.drawLineStrip', 'points', points, 3), 1);
}
