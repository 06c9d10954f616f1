import fc from 'fast-check';
import { expect, test } from 'vitest';
import { signedArea } from './roof/signed-area';

test('clockwise is negative, anticlockwise positive and a line zero', () => {
  expect(signedArea([1, 1], [1, 0], [0, 0])).toBe(-0.5);
  expect(signedArea([0, 0], [4, 0], [0, 3])).toBe(6);
  expect(signedArea([0, 0], [1, 1], [3, 3])).toBe(0);
});

test('a swap or a mirror changes the sign, and another start does not', () => {
  const coordinate = fc.integer({ min: -100, max: 100 });
  const point = fc.tuple(coordinate, coordinate);
  fc.assert(
    fc.property(point, point, point, (a, b, c) => {
      const area = signedArea(a, b, c);
      const mirrored = [a, b, c].map(([x, y]) => [-x, y]);
      expect(signedArea(b, c, a)).toBeCloseTo(area);
      expect(signedArea(a, c, b)).toBeCloseTo(-area);
      expect(signedArea(...mirrored)).toBeCloseTo(-area);
    }),
    { seed: 1 },
  );
});
