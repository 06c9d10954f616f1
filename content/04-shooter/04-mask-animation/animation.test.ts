import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePng } from '../../../lib/formats/png';
import { Animation } from './squadron/animation';

test('one 250 ms update, with frames of 100 ms, advances twice and keeps 50 ms', () => {
  const animation = new Animation(100);
  animation.frameMove(0.25);
  expect(animation).toMatchObject({ advances: 2, leftoverMs: 50 });
  expect(animation.frame).toBe(2);
  animation.frameMove(0.05);
  expect(animation.frame).toBe(0);
});

test('no time is lost, however it is cut into updates', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 900 })), (gaps) => {
      const animation = new Animation(100);
      for (const ms of gaps) animation.frameMove(ms / 1000);
      const total = gaps.reduce((sum, ms) => sum + ms, 0);
      expect(animation.advances * 100 + animation.leftoverMs).toBeCloseTo(
        total,
      );
      expect(animation.leftoverMs).toBeLessThan(100);
    }),
    { seed: 4 },
  );
});

const SHEETS =
  'kestrel heron bison scout diver bomber boss shot shell pellet power shield blast cloud';

test.each(SHEETS.split(' '))(
  '%s has no alpha, and its two passes never overflow',
  (name) => {
    const { width, height, data } = decodePng(
      readFileSync(new URL(`../art/${name}.png`, import.meta.url)),
    );
    expect([width % 3, height % 100]).toEqual([0, 0]);
    const half = data.length / 2;
    const faults = data
      .subarray(0, half)
      .filter((value, at) =>
        at % 4 === 3 ? value !== 255 : value + data[at + half] > 256,
      );
    expect(faults.length).toBe(0);
  },
);
