import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countDraws } from './limiter/render-limit';
import { assigning, byFrame, byTime, positionAfter } from './rates/motion';
import { Stepper } from './steps/fixed-step';

test.each([30, 60, 144])('2 units a second at %i Hz', (hz) => {
  expect(positionAfter(byTime, hz, 4)).toBeCloseTo(8);
});

test('the two mistakes give the numbers in the lesson', () => {
  expect(positionAfter(byFrame, 30, 4)).toBeCloseTo(4);
  expect(positionAfter(byFrame, 144, 4)).toBeCloseTo(19.2);
  expect(positionAfter(assigning, 60, 4)).toBeCloseTo(1 / 30);
});

test('a limit of 1000/90 draws about 91 times a second', () => {
  expect(countDraws(1, 10_000)).toBe(909);
});

test('a gap of 30 s plays only 100 ms', () => {
  const steps = [];
  new Stepper(20, 100).advance(30_000, (ms) => steps.push(ms));
  expect(steps).toEqual([20, 20, 20, 20, 20]);
});

test('a fixed step loses no time, however the frames fall', () => {
  const gaps = fc.array(fc.integer({ min: 0, max: 100 }));
  fc.assert(
    fc.property(gaps, (frames) => {
      const stepper = new Stepper(20, 100);
      let steps = 0;
      for (const gap of frames) stepper.advance(gap, () => steps++);
      const total = frames.reduce((sum, gap) => sum + gap, 0);
      expect([steps, stepper.leftoverMs]).toEqual([
        Math.floor(total / 20),
        total % 20,
      ]);
    }),
    { seed: 4 },
  );
});
