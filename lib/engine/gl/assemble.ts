import { EngineError, wrongArgument } from '../errors';
import { type Mistake, mistake } from '../mistakes';
import { Texels } from '../texture';
import type { Attribute, Geometry, Texture } from '../types';
import { packColor, type Vertices } from '../vertices';

export type Topology = 'list' | 'strip' | 'fan';

/** One number of one vertex. A row may leave out its last parts, which then are `missing`. */
export function read(
  attribute: Attribute,
  size: number,
  vertex: number,
  part: number,
  missing: number,
): number {
  if (attribute instanceof Float32Array) return attribute[vertex * size + part];
  return attribute[vertex]?.[part] ?? missing;
}

export function countOf(call: string, name: string, attribute: Attribute, size: number): number {
  if (attribute instanceof Float32Array) {
    if (attribute.length % size === 0) return attribute.length / size;
    throw new EngineError('packed-length', { name, size, length: attribute.length });
  }
  if (Array.isArray(attribute) && typeof attribute[0] !== 'number') return attribute.length;
  throw new EngineError('not-rows', { call, name });
}

export function requireTexture(call: string, texture: Texture): Texels {
  if (texture instanceof Texels) return texture;
  throw wrongArgument(call, 'texture', 'Texture (gl.createTexture)', texture);
}

function requireCount(
  call: string,
  name: string,
  attribute: Attribute | undefined,
  size: number,
  expected: number,
): void {
  const actual = attribute ? countOf(call, name, attribute, size) : 0;
  if (actual < expected) throw new EngineError('attribute-length', { name, expected, actual });
}

/** Refuses geometry whose parts do not fit together, and gives its texture. */
export function validate(call: string, geometry: Geometry): Texels | null {
  if (!geometry?.positions) throw wrongArgument(call, 'geometry', '{ positions }', geometry);
  const { positions, colors, texCoords, texture } = geometry;
  const count = countOf(call, 'positions', positions, 3);
  if (colors) requireCount(call, 'colors', colors, 4, count);
  if (texCoords || texture) requireCount(call, 'texCoords', texCoords, 2, count);
  return texture ? requireTexture(call, texture) : null;
}

const vertexCountOf = (positions: Attribute): number =>
  positions instanceof Float32Array ? positions.length / 3 : positions.length;

export function packedPositions(positions: Attribute): Float32Array {
  return Float32Array.from({ length: vertexCountOf(positions) * 3 }, (_, i) =>
    read(positions, 3, Math.floor(i / 3), i % 3, i % 3 === 2 ? 0 : Number.NaN),
  );
}

function addVertices(
  target: Vertices,
  { positions, colors, texCoords }: Geometry,
  m: ArrayLike<number>,
  plainColor: number,
): Mistake | null {
  let found: Mistake | null = null;
  const count = vertexCountOf(positions);
  for (let i = 0; i < count; i++) {
    const x = read(positions, 3, i, 0, Number.NaN);
    const y = read(positions, 3, i, 1, Number.NaN);
    const z = read(positions, 3, i, 2, 0);
    const clipX = m[0] * x + m[4] * y + m[8] * z + m[12];
    const clipY = m[1] * x + m[5] * y + m[9] * z + m[13];
    const clipZ = m[2] * x + m[6] * y + m[10] * z + m[14];
    const clipW = m[3] * x + m[7] * y + m[11] * z + m[15];
    if (!found && !Number.isFinite(clipX + clipY + clipZ + clipW)) {
      const variant = Number.isFinite(x + y + z) ? 'matrix' : '';
      found = mistake('nan-vertex', { vertex: i, position: `${x}, ${y}, ${z}` }, variant);
    }
    const color = colors
      ? packColor(
          read(colors, 4, i, 0, 0),
          read(colors, 4, i, 1, 0),
          read(colors, 4, i, 2, 0),
          read(colors, 4, i, 3, 1),
        )
      : plainColor;
    const u = texCoords ? read(texCoords, 2, i, 0, 0) : 0;
    const v = texCoords ? read(texCoords, 2, i, 1, 0) : 0;
    target.add(clipX, clipY, clipZ, clipW, u, v, color);
  }
  return found;
}

function addTriangles(
  target: Vertices,
  indices: Geometry['indices'],
  count: number,
  topology: Topology,
): Mistake | null {
  let found: Mistake | null = null;
  const first = target.count - count;
  const length = indices ? indices.length : count;
  if (topology === 'list' ? length % 3 !== 0 : length > 0 && length < 3) {
    found = mistake('index-count', { count: length }, indices ? '' : 'vertices');
  }
  // WebGL2 reserves the largest 16-bit index for restarting a primitive.
  const limit = indices instanceof Uint16Array ? Math.min(count, 0xffff) : count;
  for (let last = 2; last < length; last += topology === 'list' ? 3 : 1) {
    // A strip swaps every other triangle's first two corners, so that all wind the same way.
    const swap = topology === 'strip' ? last & 1 : 0;
    let a = topology === 'fan' ? 0 : last - 2 + swap;
    let b = last - 1 - swap;
    let c = last;
    if (indices) {
      const slot = firstBadSlot(indices, limit, a, b, c);
      if (slot >= 0) {
        const values = { slot, index: String(indices[slot]), last: limit - 1 };
        found ??= mistake('index-out-of-range', values);
        continue;
      }
      a = indices[a];
      b = indices[b];
      c = indices[c];
    }
    target.addTriangle(first + a, first + b, first + c);
  }
  return found;
}

const isVertex = (index: number, limit: number): boolean => index >>> 0 === index && index < limit;

function firstBadSlot(
  indices: ArrayLike<number>,
  limit: number,
  a: number,
  b: number,
  c: number,
): number {
  if (!isVertex(indices[a], limit)) return a;
  if (!isVertex(indices[b], limit)) return b;
  return isVertex(indices[c], limit) ? -1 : c;
}

/** Appends geometry under a matrix as a triangle list, and gives the first mistake in it. */
export function assemble(
  target: Vertices,
  geometry: Geometry,
  topology: Topology,
  matrix: ArrayLike<number>,
  plainColor: number,
): Mistake | null {
  const count = vertexCountOf(geometry.positions);
  const length = geometry.indices?.length ?? count;
  target.reserve(count, topology === 'list' ? length : length * 3);
  const inVertices = addVertices(target, geometry, matrix, plainColor);
  const inIndices = addTriangles(target, geometry.indices, count, topology);
  return inVertices ?? inIndices;
}
