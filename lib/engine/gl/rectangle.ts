import { record } from '../record';
import type { Texels } from '../texture';
import type { Crop } from '../types';

const { rectangles } = record;

/** For when the latest rectangle has a place or size that is no number. */
export function reportRectangle(): void {
  if (record.mistake) return;
  const position = rectangles.boundsOf(rectangles.placeCount - 1).join(', ');
  record.report('nan-vertex', { position }, 'rectangle');
}

/** Appends a rectangle given in pixels from the surface's bottom left. */
export function addRectangle(
  texels: Texels,
  crop: Crop,
  x: number,
  y: number,
  width: number,
  height: number,
  depth: number,
  color: number,
): void {
  rectangles.addLook(texels, crop, width, height, depth);
  rectangles.addPlace(x, y, color);
  if (!Number.isFinite(x + y + width + height)) reportRectangle();
}
