import { record } from '../record';
import { VERTEX_FLOATS } from '../vertices';

/** The texture coordinates and depth of the next quad. Reused, so that a call allocates nothing. */
export const quad = { u0: 0.5, v0: 0.5, u1: 0.5, v1: 0.5, z: 0.5 };

/** Appends a rectangle given in pixels from the surface's bottom left. */
export function addWindowQuad(
  x: number,
  y: number,
  width: number,
  height: number,
  color: number,
): void {
  const left = (2 * x) / record.width - 1;
  const right = (2 * (x + width)) / record.width - 1;
  const bottom = (2 * y) / record.height - 1;
  const top = (2 * (y + height)) / record.height - 1;
  const { vertices } = record;
  const { u0, v0, u1, v1, z } = quad;
  vertices.reserve(4, 6);
  // Written out, since calls with this many fractional arguments would box each of them.
  const { floats, colors, count } = vertices;
  const at = count * VERTEX_FLOATS;
  floats[at] = floats[at + 18] = left;
  floats[at + 6] = floats[at + 12] = right;
  floats[at + 1] = floats[at + 7] = bottom;
  floats[at + 13] = floats[at + 19] = top;
  floats[at + 2] = floats[at + 8] = floats[at + 14] = floats[at + 20] = z;
  floats[at + 3] = floats[at + 9] = floats[at + 15] = floats[at + 21] = 1;
  floats[at + 4] = floats[at + 22] = u0;
  floats[at + 10] = floats[at + 16] = u1;
  floats[at + 5] = floats[at + 11] = v0;
  floats[at + 17] = floats[at + 23] = v1;
  colors[count] = colors[count + 1] = colors[count + 2] = colors[count + 3] = color;
  vertices.count = count + 4;
  vertices.closeQuad();
  if (!Number.isFinite(right + top)) {
    record.report('nan-vertex', { position: `${x}, ${y}, ${width}, ${height}` }, 'rectangle');
  }
}
