import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countClosed, createGrid, isClosed, markEdge } from './uncover/grid';

test('there are 110 edges in each direction, none walked', () => {
  const { horizontal, vertical } = createGrid();
  expect(horizontal).toEqual(Array(10).fill(Array(11).fill(false)));
  expect(vertical).toEqual(Array(11).fill(Array(10).fill(false)));
});

test('a cell closes with its fourth edge, whichever way round it is walked', () => {
  const cell = fc.integer({ min: 0, max: 9 });
  const property = fc.property(cell, cell, fc.boolean(), (x, y, backwards) => {
    const grid = createGrid();
    const ring = [
      { x, y },
      { x: x + 1, y },
      { x: x + 1, y: y + 1 },
      { x, y: y + 1 },
    ];
    if (backwards) ring.reverse();
    const counts = ring.map((from, i) => {
      markEdge(grid, from, ring[(i + 1) % 4]);
      return countClosed(grid);
    });
    expect(counts).toEqual([0, 0, 0, 1]);
    expect(isClosed(grid, x, y)).toBe(true);
  });
  fc.assert(property, { seed: 21 });
});
