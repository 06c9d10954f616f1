import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverage } from './coverage/coverage';

test('a horizontal line covers the share of a pixel that it overlaps', () => {
  const line = { from: [0, 2.25], to: [9, 2.25], width: 1 };
  expect([0, 1, 2, 3].map((y) => coverage(line, 4, y, 16))).toEqual([
    0, 0.25, 0.75, 0,
  ]);
  expect([0, 1, 2, 3].map((y) => coverage(line, 4, y, 1))).toEqual([
    0, 0, 1, 0,
  ]);
});

test('a line of no length covers nothing', () => {
  expect(
    coverage({ from: [0.5, 0.5], to: [0.5, 0.5], width: 3 }, 0, 0, 1),
  ).toBe(0);
});

test('the coverage of all pixels adds up to length times width', () => {
  const point = fc.tuple(
    fc.integer({ min: 3, max: 12 }),
    fc.integer({ min: 3, max: 12 }),
  );
  const property = fc.property(
    point,
    point,
    fc.integer({ min: 1, max: 4 }),
    (from, to, width) => {
      let area = 0;
      for (let i = 0; i < 256; i++)
        area += coverage({ from, to, width }, i % 16, i >> 4, 16);
      const expected = Math.hypot(to[0] - from[0], to[1] - from[1]) * width;
      expect(Math.abs(area - expected)).toBeLessThanOrEqual(expected * 0.08);
    },
  );
  fc.assert(property, { seed: 21, numRuns: 25 });
});
