import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLeak } from '@/lib/formats/cub-map';
import { validate } from './areas/validate';
import { explore } from './backtrack/explore';
import { floodFill } from './race/flood';

const row = fc
  .array(fc.constantFrom(...'11111000 '), { minLength: 3, maxLength: 6 })
  .map((cells) => cells.join(''));
const maps = fc
  .array(row, { minLength: 1, maxLength: 4 })
  .map((rows) => [
    '11111111',
    '1N111111',
    ...rows.map((cells) => `1${cells}1`),
    '11111111',
  ]);

test('flooding the whole map agrees with looking at each cell’s neighbours', () => {
  const property = fc.property(maps, (rows) => {
    expect(validate(rows, true).cause).toBe(
      findLeak(rows) ? 'not-closed' : null,
    );
  });
  fc.assert(property, { seed: 10, numRuns: 300 });
});

test('both orders give the same verdict, and fill a closed area alike', () => {
  const property = fc.property(maps, (rows) => {
    const [dfs, bfs] = ['dfs', 'bfs'].map((order) =>
      floodFill(rows, { x: 1, y: 1 }, order),
    );
    expect(dfs.leak === null).toBe(bfs.leak === null);
    if (!dfs.leak) expect(dfs.seen).toEqual(bfs.seen);
  });
  fc.assert(property, { seed: 10, numRuns: 300 });
});

test('a leak out of the player’s reach counts for the whole map only', () => {
  const rows = ['1110', '1N11', '111'];
  expect(validate(rows, false).cause).toBeNull();
  expect(validate(rows, true).cause).toBe('not-closed');
});

test('a room of 2000 x 2000 is filled without recursion', () => {
  const wall = '1'.repeat(2000);
  const rows = [wall, ...Array(1998).fill(`1${'0'.repeat(1998)}1`), wall];
  expect(floodFill(rows, { x: 1, y: 1 }, 'bfs').filled.length).toBe(
    1998 * 1998,
  );
});

test.each([
  [true, 4],
  // The start, and each of its two ways round the other three cells.
  [false, 7],
])(
  'with pruning %s, a room of 2 x 2 is entered %i times',
  (prunes, entries) => {
    let reports = 0;
    explore(
      ['1111', '1001', '1001', '1111'],
      { x: 1, y: 1 },
      prunes,
      () => reports++,
    );
    expect(reports).toBe(entries * 2);
  },
);
