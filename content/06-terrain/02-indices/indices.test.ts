import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { halfIndices } from './half/half-indices';
import { gridIndices } from './mesh/grid-indices';
import { faultyWrites } from './overrun/faulty-loop';

const { terrainIndices } = JSON.parse(
  readFileSync('tests/frames/reference/frames.json', 'utf8'),
);

test('the 4 x 3 terrain has the reference indices', () => {
  expect([...halfIndices(4, 3)]).toEqual(terrainIndices.half);
  expect([...gridIndices(4, 3)]).toEqual(terrainIndices.full);
});

test('the faulty loop overwrites slots 9 to 11, then runs past the 18th', () => {
  expect(faultyWrites(4, 3).slice(6)).toEqual([
    { x: 3, y: 0, slot: 9, corners: [8, 4, 3] },
    { x: 3, y: 1, slot: 18, corners: [12, 8, 7] },
  ]);
});

describe('index width', () => {
  test.each([
    [255, 255, 16, 65_024],
    [255, 257, 16, 65_534],
    [256, 256, 32, 65_535],
    [257, 257, 32, 66_048],
    [1025, 1025, 32, 1_050_624],
  ])(
    '%i x %i takes %i bits and reaches vertex %i',
    (width, height, bits, last) => {
      const indices = gridIndices(width, height);
      expect(indices.BYTES_PER_ELEMENT * 8).toBe(bits);
      expect(indices.reduce((a, b) => Math.max(a, b))).toBe(last);
    },
  );
});

function forAnyGrid(check) {
  const side = fc.integer({ min: 2, max: 14 });
  const property = fc.property(side, side, (width, height) => {
    const indices = [...gridIndices(width, height)];
    const triangles = Array.from({ length: indices.length / 3 }, (_, i) =>
      indices.slice(i * 3, i * 3 + 3),
    );
    check(triangles, width, height);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
}

test('every triangle is a clockwise half of one cell', () => {
  forAnyGrid((triangles, width, height) => {
    expect(triangles).toHaveLength(2 * (width - 1) * (height - 1));
    for (const corners of triangles) {
      const xs = corners.map((vertex) => vertex % width);
      const ys = corners.map((vertex) => Math.floor(vertex / width));
      const shoelace = xs.reduce(
        (sum, x, i) => sum + x * (ys[(i + 1) % 3] - ys[(i + 2) % 3]),
        0,
      );
      const spans = [xs, ys].map((all) => Math.max(...all) - Math.min(...all));
      expect([shoelace, ...spans]).toEqual([-1, 1, 1]);
    }
  });
});

test('the surface has no overlap and no crack: only the rim is unpaired', () => {
  forAnyGrid((triangles, width, height) => {
    const edges = triangles.flatMap(([a, b, c]) => [
      [a, b],
      [b, c],
      [c, a],
    ]);
    const known = new Set(edges.map(String));
    const unpaired = edges.filter(([from, to]) => !known.has(`${to},${from}`));
    expect(known.size).toBe(edges.length);
    expect(unpaired).toHaveLength(2 * (width - 1) + 2 * (height - 1));
    expect(new Set(triangles.flat()).size).toBe(width * height);
  });
});

test('a single row or column has no triangles', () => {
  expect(gridIndices(1, 9)).toHaveLength(0);
  expect(gridIndices(9, 1)).toHaveLength(0);
});
