import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dda, nearestPixel } from './dda-steps/dda';
import { bresenham } from './fan/bresenham';

const coordinate = fc.integer({ min: -60, max: 60 });
const point = fc.record({ x: coordinate, y: coordinate });
// Adding 0 turns -0 into 0.
const pairs = (pixels) => pixels.map(({ x, y }) => [x + 0, y + 0]);

describe.each([
  ['Bresenham', bresenham],
  ['DDA', (from, to) => dda(from, to).map(nearestPixel)],
])('%s', (_, line) => {
  test('a shallow line has 11 pixels and changes row in the middle', () => {
    const pixels = line({ x: 0, y: 0 }, { x: 10, y: 1 });
    expect(pixels.map(({ x }) => x)).toEqual([
      0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ]);
    expect(pixels.slice(0, 5).map(({ y }) => y)).toEqual([0, 0, 0, 0, 0]);
    expect(pixels.slice(6).map(({ y }) => y)).toEqual([1, 1, 1, 1, 1]);
  });

  test('a steep line has no gaps', () => {
    const pixels = line({ x: 0, y: 0 }, { x: 2, y: 5 });
    expect(pairs(pixels).join(' ')).toBe('0,0 0,1 1,2 1,3 2,4 2,5');
  });

  test('a line of no length is one pixel', () => {
    expect(pairs(line({ x: 3, y: 4 }, { x: 3, y: 4 }))).toEqual([[3, 4]]);
  });

  test('in every octant, each pixel is within a half of the true line', () => {
    const property = fc.property(point, point, (from, to) => {
      const pixels = line(from, to);
      const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      expect(pixels).toHaveLength(steps + 1);
      const errors = pixels.flatMap((pixel, step) =>
        ['x', 'y'].map((axis) =>
          Math.abs(
            from[axis] +
              ((to[axis] - from[axis]) * step) / (steps || 1) -
              pixel[axis],
          ),
        ),
      );
      expect(Math.max(...errors)).toBeLessThanOrEqual(0.5 + 1e-9);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});
