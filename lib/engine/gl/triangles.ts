import { Matrix4 } from 'three/src/math/Matrix4.js';
import { wrongArgument } from '../errors';
import type { Mistake } from '../mistakes';
import { record } from '../record';
import { noteCall, startCall, state, toClipSpace } from '../state';
import type { Texels } from '../texture';
import type { Geometry, Mesh } from '../types';
import { packColor, Vertices } from '../vertices';
import { assemble, packedPositions, type Topology, validate } from './assemble';

const WHITE = packColor(1, 1, 1, 1);

function draw(name: string, call: string, geometry: Geometry, topology: Topology): void {
  const note = startCall(name, 'geometry', state.viewport, validate(call, geometry));
  if (note) note.positions = packedPositions(geometry.positions);
  const found = assemble(record.vertices, geometry, topology, toClipSpace(), state.color);
  if (found) record.adopt(found);
}

/**
 * Draws a triangle for every three vertices, or for every three indices.
 * @ko 정점 세 개마다(인덱스가 있으면 인덱스 세 개마다) 삼각형을 하나씩 그립니다.
 */
export function drawTriangles(geometry: Geometry): void {
  draw('drawTriangles', 'gl.drawTriangles', geometry, 'list');
}

/**
 * Draws a strip: each vertex makes a triangle with the two before it.
 * @ko 삼각형 스트립을 그립니다. 각 정점이 바로 앞의 두 정점과 삼각형을 이룹니다.
 */
export function drawTriangleStrip(geometry: Geometry): void {
  draw('drawTriangleStrip', 'gl.drawTriangleStrip', geometry, 'strip');
}

/**
 * Draws a fan: each vertex makes a triangle with the first and the one before it. This fills a
 * quad or any convex polygon.
 * @ko 삼각형 팬을 그립니다. 각 정점이 첫 정점, 바로 앞 정점과 삼각형을 이룹니다. 사각형이나 볼록 다각형을 채울 때 씁니다.
 */
export function drawTriangleFan(geometry: Geometry): void {
  draw('drawTriangleFan', 'gl.drawTriangleFan', geometry, 'fan');
}

const rectangle = { positions: new Float32Array(12) };

/**
 * Fills the rectangle from (x, y) to (x + width, y + height), under the current matrices.
 * @ko (x, y)부터 (x + width, y + height)까지의 사각형을 채웁니다. 현재 행렬이 적용됩니다.
 */
export function drawRect(x: number, y: number, width: number, height: number): void {
  const corners = rectangle.positions;
  corners[0] = corners[9] = x;
  corners[3] = corners[6] = x + width;
  corners[1] = corners[4] = y;
  corners[7] = corners[10] = y + height;
  draw('drawRect', 'gl.drawRect', rectangle, 'fan');
}

class RetainedMesh implements Mesh {
  readonly vertices = new Vertices();
  readonly texture: Texels | null;
  readonly hasColors: boolean;
  readonly mistake: Mistake | null;
  readonly vertexCount: number;
  readonly indexCount: number;

  constructor(geometry: Geometry) {
    this.texture = validate('gl.createMesh', geometry);
    this.hasColors = Boolean(geometry.colors);
    this.mistake = assemble(this.vertices, geometry, 'list', new Matrix4().elements, WHITE);
    this.vertexCount = this.vertices.count;
    this.indexCount = this.vertices.indexCount;
  }
}

/**
 * Copies a triangle list to the GPU once, for geometry that is large and seldom changes.
 * @ko 삼각형 목록을 GPU에 한 번만 복사해 둡니다. 크고 잘 바뀌지 않는 도형에 씁니다.
 */
export function createMesh(geometry: Geometry): Mesh {
  return new RetainedMesh(geometry);
}

/**
 * Draws a mesh under the current matrices and state.
 * @ko 현재 행렬과 상태로 메시를 그립니다.
 */
export function drawMesh(mesh: Mesh): void {
  if (!(mesh instanceof RetainedMesh)) {
    throw wrongArgument('gl.drawMesh', 'mesh', 'Mesh (gl.createMesh)', mesh);
  }
  const { pipeline, viewport, color } = state;
  const { texture, vertices } = mesh;
  const batch = record.startBatch('drawMesh', 'geometry', pipeline, viewport, texture, vertices);
  noteCall('drawMesh');
  const matrix = toClipSpace();
  batch.matrix.set(matrix);
  batch.color = mesh.hasColors ? WHITE : color;
  if (mesh.mistake) record.adopt(mesh.mistake);
  if (!matrix.every(Number.isFinite)) record.report('nan-vertex', {}, 'matrix');
}
