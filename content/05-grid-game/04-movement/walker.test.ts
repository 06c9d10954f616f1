import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGrid } from '../03-grid/uncover/grid';
import {
  advance,
  createWalker,
  isOnCrossing,
  steer,
  tickSeconds,
} from './walk/walker';

const STEPS = [1, 2, 4, 5, 10, 20];

test.each(STEPS)(
  'with step %i, a cell takes 120 ms across and 80 ms down',
  (step) => {
    const player = createWalker(0, 0);
    const times = [
      [1, 0],
      [0, 1],
    ].map((direction) => {
      steer(player, createGrid(), direction);
      let ticks = 0;
      for (; !isOnCrossing(player) && ticks < 100; ticks++)
        advance(player, step);
      return Math.round(ticks * tickSeconds(step) * 1000);
    });
    expect(times).toEqual([120, 80]);
    expect(player).toEqual({ x: 1, y: 1, fineX: 60, fineY: 40 });
  },
);

test('an arrow marks its edge on a crossing, and does nothing between two', () => {
  const grid = createGrid();
  const player = createWalker(3, 4);
  steer(player, grid, [-1, 0]);
  advance(player, 5);
  steer(player, grid, [0, 1]);
  expect(player).toEqual({ x: 2, y: 4, fineX: 175, fineY: 160 });
  expect(grid.horizontal[2][4]).toBe(true);
  expect(grid.vertical.flat()).not.toContain(true);
});

test('no steering takes the player off the lines or out of the grid', () => {
  const direction = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1]);
  const moves = fc.array(direction, { minLength: 60, maxLength: 200 });
  const property = fc.property(
    fc.constantFrom(0, 10),
    fc.constantFrom(...STEPS),
    moves,
    (start, step, directions) => {
      const grid = createGrid();
      const player = createWalker(start, start);
      return directions.every((next) => {
        steer(player, grid, next);
        advance(player, step);
        const { fineX, fineY } = player;
        const inside = fineX >= 0 && fineX <= 600 && fineY >= 0 && fineY <= 400;
        return inside && (fineX % 60 === 0 || fineY % 40 === 0);
      });
    },
  );
  fc.assert(property, { seed: 21 });
});
