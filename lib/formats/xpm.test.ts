import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormatError } from './format-error';
import { parseXpm } from './xpm';

const file = (...strings) =>
  `/* XPM */\nstatic char *a[] = {\n${strings.map((text) => `"${text}"`).join(',\n')}};\n`;
const colorOf = (entry) => [...parseXpm(file('1 1 1 1', `. ${entry}`, '.')).data];

function refusal(text) {
  try {
    parseXpm(text);
    return null;
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return `${error.cause} ${error.place.line}:${error.place.column}`;
  }
}

test.each([
  ['c #789', [0x77, 0x88, 0x99, 255]],
  ['c #0A0b0C', [10, 11, 12, 255]],
  ['c #777788889999', [0x77, 0x88, 0x99, 255]],
  ['c NONE', [0, 0, 0, 0]],
  ['c green', [0, 255, 0, 255]],
  ['c Grey', [190, 190, 190, 255]],
  ['c maroon', [176, 48, 96, 255]],
  ['c purple', [160, 32, 240, 255]],
  ['c gray50', [127, 127, 127, 255]],
  ['s c m white\tc light slate gray g black', [119, 136, 153, 255]],
  ['m white g4 black', [0, 0, 0, 255]],
])('%s', (entry, rgba) => {
  expect(colorOf(entry)).toEqual(rgba);
});

const RGB_TXT = '/usr/share/X11/rgb.txt';
test.skipIf(!existsSync(RGB_TXT))('knows every colour of X11', () => {
  const entries = [...readFileSync(RGB_TXT, 'utf8').matchAll(/^ *(\d+)\s+(\d+)\s+(\d+)\s+(.+)/gm)];
  expect(entries.length).toBeGreaterThan(700);
  for (const [, red, green, blue, name] of entries) {
    if (name === 'DebianRed') continue;
    expect(colorOf(`c ${name}`), name).toEqual([red, green, blue, 255].map(Number));
  }
});

test('comment marks in strings are pixels, and quotes in comments are not strings', () => {
  const text = `/* "9 9" */ // "8 8"\r\n${file('2 1 2 2 0 0 XPMEXT', '/* c red', '// c blue', '/*//')}`;
  expect([...parseXpm(text).data]).toEqual([255, 0, 0, 255, 0, 0, 255, 255]);
});

test.each([
  ['', 'xpm-ends-early 1:1'],
  [file('2 0 1 1'), 'bad-xpm-header 3:2'],
  [file('4097 1 1 1'), 'image-too-large 3:2'],
  [file('1 1 999999999999 1', '. c red'), 'xpm-ends-early 4:12'],
  [file('1 1 1 1', '. c constructor', '.'), 'bad-xpm-colour 4:3'],
  [file('1 1 1 1', '. c red5', '.'), 'bad-xpm-colour 4:3'],
  [file('1 1 1 1', '. c #12345', '.'), 'bad-xpm-colour 4:3'],
  [file('2 1 1 1', '. c red', '.'), 'short-xpm-row 5:3'],
  [file('2 1 1 1', '. c red', '.x'), 'bad-xpm-pixel 5:3'],
])('%j is %s', (text, expected) => {
  expect(refusal(text)).toBe(expected);
});

test('any damage gives a picture, or an error at a place in the file', () => {
  const original = file('2 2 2 1', '. c #102030', 'x c None s clear', '.x', 'x.');
  const edit = fc.tuple(fc.nat(original.length), fc.nat(2), fc.constantFrom(...'"/*\n9 c#', ''));
  const damaged = fc
    .array(edit, { maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        original,
      ),
    );
  const property = fc.property(fc.oneof(damaged, fc.string({ unit: 'binary' })), (text) => {
    const [, line, column] = refusal(text)?.split(/[ :]/) ?? [];
    if (line === undefined) return;
    expect(Number(column)).toBeLessThanOrEqual(text.split(/\r\n|\n|\r/)[line - 1].length + 1);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test('long unfinished comments and strings take linear time', () => {
  for (const piece of ['/* ', '"', '/', ' ', '"1']) {
    expect(refusal(piece.repeat(2_000_000))).not.toBeNull();
  }
});
