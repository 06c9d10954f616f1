import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePng } from '@/lib/formats/png';
import { ASTEROID_SHEET, frameCrop, framesAlong } from './sprite-sheet';

const SQUARE = {
  width: 432,
  height: 432,
  frameSide: 32,
  margin: 2,
  spacing: 4,
};

test('432 px with frames of 32, margin 2 and spacing 4 has 12 rows', () => {
  expect(framesAlong(432, SQUARE)).toBe(12);
  expect(framesAlong(431, SQUARE)).toBe(11);
});

test('crops start at a frame’s bottom edge and read upwards', () => {
  expect(frameCrop(0, SQUARE)).toEqual([2, 34, 32, -32]);
  expect(frameCrop(14, SQUARE)).toEqual([74, 70, 32, -32]);
  expect(frameCrop(143, SQUARE)).toEqual([398, 430, 32, -32]);
});

test('counts and crops agree with laying frames down one by one', () => {
  const sheets = fc.record({
    width: fc.nat(120),
    height: fc.nat(120),
    frameSide: fc.integer({ min: 4, max: 40 }),
    margin: fc.nat(9),
    spacing: fc.nat(9),
  });
  fc.assert(
    fc.property(sheets, (sheet) => {
      const { width, height, frameSide: side, margin, spacing } = sheet;
      const starts = (length) => {
        const found = [];
        for (
          let at = margin;
          at + side + margin <= length;
          at += side + spacing
        )
          found.push(at);
        return found;
      };
      expect(framesAlong(height, sheet)).toBe(starts(height).length);
      const crops = starts(height).flatMap((top) =>
        starts(width).map((left) => [left, top + side, side, -side]),
      );
      expect(crops.map((_, frame) => frameCrop(frame, sheet))).toEqual(crops);
    }),
    { seed: 1 },
  );
});

test('the 72 crops hold all of the art, and none is empty', () => {
  const file = new URL('../../art/asteroid-sheet.png', import.meta.url);
  const { width, height, data } = decodePng(readFileSync(file));
  expect(ASTEROID_SHEET).toMatchObject({ width, height });
  const opaqueIn = ([left, bottom, across, up]) => {
    let count = 0;
    for (let y = bottom + up; y < bottom; y++)
      for (let x = left; x < left + across; x++)
        if (data[(y * width + x) * 4 + 3] > 0) count++;
    return count;
  };
  const counts = Array.from({ length: 72 }, (_, frame) =>
    opaqueIn(frameCrop(frame, ASTEROID_SHEET)),
  );
  expect(Math.min(...counts)).toBeGreaterThan(200);
  expect(counts.reduce((a, b) => a + b)).toBe(
    opaqueIn([0, height, width, -height]),
  );
});
