import { record } from '../record';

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
  vertices.add(left, bottom, z, 1, u0, v0, color);
  vertices.add(right, bottom, z, 1, u1, v0, color);
  vertices.add(right, top, z, 1, u1, v1, color);
  vertices.add(left, top, z, 1, u0, v1, color);
  vertices.closeQuad();
  if (!Number.isFinite(right + top)) {
    record.report('nan-vertex', { position: `${x}, ${y}, ${width}, ${height}` }, 'rectangle');
  }
}
