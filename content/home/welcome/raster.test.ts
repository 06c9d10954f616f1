import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharesAt } from './raster';

const TRIANGLE = [
  { x: 0, y: 0 },
  { x: 8, y: 0 },
  { x: 0, y: 4 },
];

test('points outside, and triangles with no area, have no shares', () => {
  expect(sharesAt({ x: 5, y: 2 }, TRIANGLE)).toBeNull();
  expect(sharesAt({ x: 0, y: 0 }, Array(3).fill({ x: 0, y: 0 }))).toBeNull();
});

test('a mean of the corners gives its weights, in either winding', () => {
  const weight = fc.integer({ min: 1, max: 50 });
  fc.assert(
    fc.property(weight, weight, weight, (a, b, c) => {
      const sum = a + b + c;
      const point = { x: (8 * b) / sum, y: (4 * c) / sum };
      const shares = [a, b, c].map((part) => expect.closeTo(part / sum, 9));
      expect(sharesAt(point, TRIANGLE)).toEqual(shares);
      expect(sharesAt(point, TRIANGLE.toReversed())).toEqual(
        shares.toReversed(),
      );
    }),
    { seed: 1 },
  );
});
