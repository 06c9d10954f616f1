import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { BufferAttribute, BufferGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import { gridIndices } from '../02-indices/mesh/grid-indices';
import { terrainPositions } from './heights/heightmap';
import { SMALL_MAP } from './heights/small-map';
import { AMBIENT, litColors, sunshineOn, towardsSun } from './landscape/light';
import { vertexNormals } from './landscape/normals';
import { toHeightmap } from './picture/from-picture';
import { heightColors } from './picture/palette';

const SEEDED = { seed: 1, numRuns: 50 };
const side = fc.integer({ min: 2, max: 8 });
const anyMap = fc.tuple(side, side).chain(([width, height]) =>
  fc
    .array(fc.integer({ min: 0, max: 20 }), {
      minLength: width * height,
      maxLength: width * height,
    })
    .map((values) => ({ width, height, values: Float32Array.from(values) })),
);
const normalsOf = (map) =>
  vertexNormals(terrainPositions(map), gridIndices(map.width, map.height));
const about = (numbers) => Array.from(numbers, (n) => expect.closeTo(n, 4));

test('the small terrain has the positions of the reference frame', () => {
  const { frames } = JSON.parse(
    readFileSync('tests/frames/reference/frames.json', 'utf8'),
  );
  const [{ positions }] = frames.find(
    ({ id }) => id === 'E_terrain_full',
  ).draws;
  expect([...terrainPositions(SMALL_MAP)]).toEqual(positions.flat());
});

describe('a picture', () => {
  const heights = (width, height, values) => [
    ...toHeightmap({ width, height, values: Uint16Array.from(values) }).values,
  ];

  test('has its top row at the largest y', () => {
    expect(heights(3, 2, [14, 13, 12, 11, 10, 10])).toEqual([
      0.25, 0, 0, 1, 0.75, 0.5,
    ]);
  });

  test('keeps steps that only 16 bits can hold', () => {
    expect(heights(3, 1, [65_533, 65_534, 65_535])).toEqual([0, 0.5, 1]);
  });

  test('of one grey is flat', () => {
    expect(heights(2, 2, [7, 7, 7, 7])).toEqual([0, 0, 0, 0]);
  });
});

describe('normals', () => {
  test('of the plane z = px + qy lie along (-p, -q, 1)', () => {
    const slope = fc.integer({ min: -5, max: 5 });
    const property = fc.property(
      side,
      side,
      slope,
      slope,
      (width, height, p, q) => {
        const values = Float32Array.from(
          { length: width * height },
          (_, i) => p * (i % width) + q * Math.floor(i / width),
        );
        const normal = [-p, -q, 1].map((part) => part / Math.hypot(p, q, 1));
        expect([...normalsOf({ width, height, values })]).toEqual(
          about([...values].flatMap(() => normal)),
        );
      },
    );
    fc.assert(property, SEEDED);
  });

  test('have length 1 and point up, on any terrain', () => {
    const property = fc.property(anyMap, (map) => {
      const normals = normalsOf(map);
      for (let at = 0; at < normals.length; at += 3) {
        expect(Math.hypot(...normals.subarray(at, at + 3))).toBeCloseTo(1);
        expect(normals[at + 2]).toBeGreaterThan(0);
      }
    });
    fc.assert(property, SEEDED);
  });

  test('are those that three.js finds for the reversed indices', () => {
    const property = fc.property(anyMap, (map) => {
      const geometry = new BufferGeometry()
        .setAttribute('position', new BufferAttribute(terrainPositions(map), 3))
        .setIndex([...gridIndices(map.width, map.height)].reverse());
      geometry.computeVertexNormals();
      expect([...normalsOf(map)]).toEqual(
        about(geometry.attributes.normal.array),
      );
    });
    fc.assert(property, SEEDED);
  });

  test('of a map with no cells are not NaN', () => {
    const values = new Float32Array(2);
    expect([...normalsOf({ width: 2, height: 1, values })]).toEqual([
      0, 0, 0, 0, 0, 0,
    ]);
  });
});

describe('light', () => {
  test('a tower 4 high shades 4 cells of its own row, with the sun at 45°', () => {
    const values = Float32Array.of(0, 4, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0);
    const positions = terrainPositions({ width: 7, height: 2, values });
    expect([...sunshineOn(positions, 7, towardsSun(45))]).toEqual(
      about([1, 1, 0, 0, 0.5, 1, 1, 1, 1, 1, 1, 1, 1, 1]),
    );
  });

  test('ground that faces away or lies in shadow has only ambient light', () => {
    const white = new Float32Array(8).fill(1);
    const normals = Float32Array.of(0, 0, -1, 0, 0, 1);
    const lit = litColors(white, normals, [0, 0, 1], Float32Array.of(1, 0));
    expect([...lit]).toEqual(about([...AMBIENT, 1, ...AMBIENT, 1]));
  });
});

test('every height has an opaque colour within range', () => {
  const property = fc.property(
    fc.float({ min: 0, max: 1, noNaN: true }),
    (z) => {
      const color = heightColors({
        width: 1,
        height: 1,
        values: Float32Array.of(z),
      });
      expect(color.every((channel) => channel >= 0 && channel <= 1)).toBe(true);
      expect(color[3]).toBe(1);
    },
  );
  fc.assert(property, SEEDED);
});
