import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nearerHit } from './searches/two-searches';
import { castRay } from './torch/ray';

const ROOM = ['11111', '10001', '10001', '10001', '11111'];
const PILLAR = ['11111', '10001', '10101', '10001', '11111'];
const v = (x, y) => ({ x, y });

// Ragged rows with spaces and no outer wall, with floor at the start's cell.
const grids = fc
  .array(fc.stringMatching(/^[0000021 ]{0,9}$/), { minLength: 8, maxLength: 8 })
  .map((rows) => rows.with(4, `00200${rows[4]}`));
// Thousandths that never put a ray exactly through a corner.
const fraction = fc.integer({ min: 1, max: 998 }).map((n) => n / 1000);
const starts = fc
  .tuple(fraction, fraction)
  .map(([x, y]) => v(4 + x, 4 + y + Math.PI / 1e4));
const directions = fc
  .integer({ min: 0, max: 6283 })
  .map((n) => v(Math.cos(n / 1000), Math.sin(n / 1000)));

/** Intersects the ray with the box of every cell that is not floor. */
function bruteForce(grid, start, direction) {
  let best = { t: Infinity };
  for (let cellY = -1; cellY <= 8; cellY++) {
    for (let cellX = -1; cellX <= 15; cellX++) {
      if (['0', '2'].includes(grid[cellY]?.[cellX])) continue;
      const xs = [cellX, cellX + 1].map((x) => (x - start.x) / direction.x);
      const ys = [cellY, cellY + 1].map((y) => (y - start.y) / direction.y);
      const t = Math.max(Math.min(...xs), Math.min(...ys));
      const leaves = Math.min(Math.max(...xs), Math.max(...ys));
      if (t >= 0 && t <= leaves && t < best.t) {
        best = { t, cellX, cellY, isVertical: t === Math.min(...xs) };
      }
    }
  }
  return best;
}

describe.each([
  ['one walk', castRay],
  ['two searches', nearerHit],
])('%s', (_, cast) => {
  test.each([
    [v(-1, -0), 0, 2],
    [v(-1, 0), 0, 2],
    [v(1, -0), 4, 2],
    [v(-0, -1), 2, 0],
    [v(0, 1), 2, 4],
  ])('a ray along an axis: %o', (direction, cellX, cellY) => {
    expect(cast(ROOM, v(2.5, 2.5), direction)).toMatchObject({
      cellX,
      cellY,
      t: 1.5,
    });
  });

  test.each([
    [v(2, 2.5), v(-1, 0), 1],
    [v(2, 2.5), v(0, -1), 1.5],
    [v(2, 2.5), v(1, 0), 2],
    [v(2.5, 2), v(1, 0), 1.5],
    [v(2, 2), v(-0, 1), 2],
  ])('a start on a grid line: %o along %o', (start, direction, t) => {
    expect(cast(ROOM, start, direction).t).toBe(t);
  });

  test('touching a wall gives t = 0, not -0', () => {
    expect(cast(ROOM, v(1, 2.5), v(-1, 0)).t).toBe(0);
    expect(cast(ROOM, v(2.5, 1), v(0, -1)).t).toBe(0);
  });

  test('a clipped corner is hit on its west face', () => {
    expect(cast(PILLAR, v(1.5, 2.52), v(1, -1))).toEqual({
      cellX: 2,
      cellY: 2,
      isVertical: true,
      t: 0.5,
    });
  });

  test('agrees with testing every cell', () => {
    const property = fc.property(
      grids,
      starts,
      directions,
      (grid, start, direction) => {
        const expected = bruteForce(grid, start, direction);
        expect(cast(grid, start, direction)).toEqual({
          ...expected,
          t: expect.closeTo(expected.t, 9),
        });
      },
    );
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});

test('the walk cannot slip between walls that touch at a corner', () => {
  const gap = ['1111', '1011', '1101', '1111'];
  expect(castRay(gap, v(1.5, 1.5), v(1, 1)).t).toBe(0.5);
  expect(castRay(gap, v(2.5, 2.5), v(-1, -1)).t).toBe(0.5);
});

test('the walk ends even with no direction', () => {
  expect(castRay(ROOM, v(2.5, 2.5), v(0, 0)).t).toBe(Infinity);
});

test('the walk stays exact across 2000 x 2000 cells', () => {
  const hit = castRay(
    Array(2000).fill('0'.repeat(2000)),
    v(0.5, 0.25),
    v(1, 0.7),
  );
  expect(hit).toMatchObject({ cellX: 2000, cellY: 1399, t: 1999.5 });
});
