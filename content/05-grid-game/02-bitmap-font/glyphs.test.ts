import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodePng } from '@/lib/formats/png';
import { glyphBox, glyphNumber } from './scoreboard/glyphs';

test('both sets start at code 32, and other codes become a question mark', () => {
  expect([32, 71, 159].map((code) => glyphNumber(code, 0))).toEqual([
    0, 39, 127,
  ]);
  expect([32, 71, 159].map((code) => glyphNumber(code, 1))).toEqual([
    128, 167, 255,
  ]);
  expect([31, 160, 0xac00].map((code) => glyphNumber(code, 1))).toEqual([
    159, 159, 159,
  ]);
});

test('the top row of the atlas lies at v = 1', () => {
  expect(glyphBox(0)).toEqual({
    left: 0,
    right: 0.0625,
    top: 1,
    bottom: 0.9375,
  });
  expect(glyphBox(39)).toEqual({
    left: 0.4375,
    right: 0.5,
    top: 0.875,
    bottom: 0.8125,
  });
  expect(glyphBox(255)).toEqual({
    left: 0.9375,
    right: 1,
    top: 0.0625,
    bottom: 0,
  });
});

test('every glyph but the spaces has ink, and a clear border against bleeding', () => {
  const { width, height, data } = decodePng(
    readFileSync(new URL('../art/font.png', import.meta.url)),
  );
  expect([width, height]).toEqual([256, 256]);
  const inked = new Set();
  const offsets = new Set();
  for (let i = 0; i < 256 * 256; i++) {
    if (data[i * 4 + 3] === 0) continue;
    const [x, y] = [i % 256, i >> 8];
    inked.add((y >> 4) * 16 + (x >> 4));
    offsets.add(x % 16).add(y % 16);
  }
  expect([inked.size, inked.has(0), inked.has(128)]).toEqual([
    254,
    false,
    false,
  ]);
  expect([offsets.has(0), offsets.has(15)]).toEqual([false, false]);
});
