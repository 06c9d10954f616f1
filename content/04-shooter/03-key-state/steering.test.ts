import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steer } from './pilot/steering';

const axis = fc.constantFrom(-1, 0, 1);
const stick = fc.record({ x: axis, y: axis });

test('all eight directions are equally fast, and no key is no move', () => {
  fc.assert(
    fc.property(stick, ({ x, y }) => {
      const plane = { x: 30, y: 35 };
      steer(plane, { x, y }, 2);
      expect(Math.hypot(plane.x - 30, plane.y - 35)).toBeCloseTo(
        x || y ? 2 : 0,
      );
    }),
    { seed: 4 },
  );
});

test('the plane stops 4 units inside the 60 x 70 world', () => {
  const plane = { x: 30, y: 35 };
  steer(plane, { x: 1, y: 1 }, 500);
  expect(plane).toEqual({ x: 56, y: 66 });
  steer(plane, { x: -1, y: -1 }, 500);
  expect(plane).toEqual({ x: 4, y: 4 });
});
