import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RADIUS, slide } from './stroll/collide';
import { walk } from './stroll/walk';

const ROOM = ['11111', '10001', '10001', '10001', '11111'];
const GAP = ['1111', '1011', '1101', '1111'];
const v = (x, y) => ({ x, y });
const near = (x, y) => v(expect.closeTo(x, 9), expect.closeTo(y, 9));
const cellOf = ({ x, y }) => [Math.floor(x), Math.floor(y)];
const EAST = { position: v(2.5, 2.5), direction: v(1, 0) };
const AHEAD = { forward: 1, right: 0, turnRadians: 0 };

test('a diagonal gap cannot be passed', () => {
  expect(cellOf(slide(GAP, v(1.9, 1.9), v(0.2, 0.2)))).toEqual([1, 1]);
  expect(cellOf(slide(GAP, v(1.5, 1.5), v(1, 1)))).toEqual([1, 1]);
});

test('30 seconds in a hidden tab end at the wall', () => {
  const { x } = walk(ROOM, EAST, AHEAD, 30).position;
  expect(x).toBeLessThan(4);
  expect(x).toBeGreaterThan(3.6);
});

test('a wall takes only the part of a move that goes into it', () => {
  expect(slide(ROOM, v(1.26, 1.5), v(-1, 1))).toEqual(near(1.26, 2.5));
});

test('standing still stays put', () => {
  expect(walk(ROOM, EAST, { ...AHEAD, forward: 0 }, 1)).toEqual(EAST);
});

test('walking is 3 cells a second, relative to the view, diagonals too', () => {
  expect(walk(ROOM, EAST, AHEAD, 0.1).position).toEqual(near(2.8, 2.5));
  const each = 0.3 / Math.SQRT2;
  expect(walk(ROOM, EAST, { ...AHEAD, right: 1 }, 0.1).position).toEqual(
    near(2.5 + each, 2.5 + each),
  );
  expect(
    walk(ROOM, EAST, { ...AHEAD, turnRadians: Math.PI / 2 }, 0.1).position,
  ).toEqual(near(2.5, 2.8));
});

test('the body never overlaps a wall or leaves its connected floor', () => {
  const grids = fc
    .array(fc.stringMatching(/^[00001 ]{2,6}$/), { minLength: 5, maxLength: 5 })
    .map((rows) => rows.with(2, `${rows[2].slice(0, 2)}0${rows[2]}`));
  const part = fc.integer({ min: -400, max: 400 }).map((n) => n / 100);
  const moves = fc.array(fc.record({ x: part, y: part }), { maxLength: 12 });
  const property = fc.property(grids, moves, (grid, list) => {
    const reachable = new Set(['2,2']);
    for (const key of reachable) {
      const [x, y] = key.split(',').map(Number);
      for (const [a, b] of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ]) {
        if (grid[b]?.[a] === '0') reachable.add(`${a},${b}`);
      }
    }
    let place = v(2.5, 2.5);
    for (const move of list) {
      place = slide(grid, place, move);
      for (let y = -1; y < 6; y++) {
        for (let x = -1; x < 10; x++) {
          const apart = Math.max(
            Math.abs(place.x - x - 0.5),
            Math.abs(place.y - y - 0.5),
          );
          if (apart < 0.5 + RADIUS - 1e-9)
            expect(reachable).toContain(`${x},${y}`);
        }
      }
    }
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
