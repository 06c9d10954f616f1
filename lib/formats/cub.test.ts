import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCub } from './cub';
import { FormatError } from './format-error';
import { readCub } from './read';

const HEAD = 'NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n';
const HEAD_2020 = `${HEAD}R 640 480\nS barrel.xpm\n`;
const ROOM = '111\n1N1\n111\n';
const SEEDED = { seed: 6, numRuns: 400 };

function verdict(read) {
  try {
    read();
    return 'valid';
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return `${error.cause} ${error.place.line}:${error.place.column}`;
  }
}
const verdictOn = (text) => verdict(() => parseCub(text));

test('reads a level with a mark of byte order, CRLF, tabs and ragged rows', () => {
  const text = [
    '\ufeff\tC 4 , 5,006 ',
    '',
    'EA\t./my walls/동쪽 \t',
    ' R  99999999999 1',
    'NO n\nSO s\nWE w\nS barrel\nF 255,0,1',
    '   ',
    ' 11    ',
    '12S1',
    ' 11',
    ' \t',
    '',
  ].join('\r\n');
  expect(readCub(new TextEncoder().encode(text))).toEqual({
    width: 4,
    height: 3,
    grid: [' 11 ', '1201', ' 11 '],
    player: { x: 2, y: 1, facing: 'S' },
    floor: [255, 0, 1],
    ceiling: [4, 5, 6],
    resolution: { width: 2147483647, height: 1 },
    texturePaths: { north: 'n', south: 's', west: 'w', east: './my walls/동쪽', sprite: 'barrel' },
  });
});

test.each([
  [' \n\t\n', 'empty 1:1'],
  [`  no x\n${HEAD}${ROOM}`, 'unknown-identifier 1:3'],
  [HEAD.replace('C 4', 'C110') + ROOM, 'unknown-identifier 6:1'],
  [`${HEAD}# a comment\n${ROOM}`, 'unknown-identifier 7:1'],
  [`constructor x\n${HEAD}${ROOM}`, 'unknown-identifier 1:1'],
  [`${HEAD}F 1,2,3\n${ROOM}`, 'duplicate-element 7:1'],
  [HEAD.replace('F 1,2,3\n', '') + ROOM, 'missing-element 6:1'],
  [`${HEAD}R 1 1\n${ROOM}`, 'missing-element 8:1'],
  [`${HEAD}S x\n${ROOM}`, 'missing-element 8:1'],
  [ROOM, 'missing-element 1:1'],
  ...['0 1', '1', '1 2 3', '-1 2', '1.5 2', ''].map((value) => [
    `R ${value}\n${HEAD}S x\n${ROOM}`,
    'bad-resolution 1:3',
  ]),
  [`${HEAD}R 1 1\nS\n${ROOM}`, 'bad-texture 8:2'],
  [HEAD.replace('WE w.xpm', 'WE') + ROOM, 'bad-texture 3:3'],
  ...['1,2', '1,2,3,', '1,2,3,4', '1 2 3', '+1,2,3', ',2,3', '1e2,2,3', '0x1,2,3', '1 1,2,3'].map(
    (value) => [HEAD.replace('1,2,3', value) + ROOM, 'bad-colour 5:3'],
  ),
  [HEAD.replace('1,2,3', '1,  256,3') + ROOM, 'bad-colour 5:7'],
  [ROOM + HEAD, 'map-not-last 4:1'],
  [`${HEAD}${ROOM}\nthe end`, 'map-not-last 11:1'],
  [HEAD, 'no-map 6:1'],
  [`${HEAD}111\n   \n1N1\n111`, 'blank-line-in-map 8:1'],
  [`${HEAD}\t111\n1N1\n111`, 'bad-map-char 7:1'],
  [`${HEAD}111\n1N1\n111\t`, 'bad-map-char 9:4'],
  [`${HEAD}X11\n1N1\n111`, 'bad-map-char 7:1'],
  [`${HEAD}1111\n1N21\n1111`, 'bad-map-char 8:3'],
  [`${HEAD}111\n101\n111`, 'no-player 7:1'],
  [`${HEAD}1111\n1NN1\n1111`, 'multiple-players 8:3'],
  [`${HEAD}111 1\n1N1 01\n111 1`, 'not-closed 8:5'],
  [`${HEAD}  111\nS 101\n  111`, 'not-closed 8:1'],
  [`${HEAD} S\n111\n101\n111`, 'not-closed 7:2'],
  [`${HEAD_2020}111\n1N2\n111`, 'not-closed 10:3'],
])('%j is %s', (text, expected) => {
  expect(verdictOn(text)).toBe(expected);
});

test('a file of millions of lines is refused at its limit of lines', () => {
  expect(verdictOn(HEAD + '1\n'.repeat(16_000_000))).toBe('too-many-lines 100001:1');
});

test('long runs of one character take linear time', () => {
  for (const filler of [' ', '\t', ',', '1', 'N']) {
    const run = filler.repeat(2_000_000);
    for (const text of [`${run}x`, `F ${run}x`, `R 1${run}x`, `${HEAD}${run}x\n${ROOM}`]) {
      expect(verdictOn(text)).not.toBe('valid');
    }
  }
});

test('any damage gives a level, or an error at a place in the file', () => {
  const original = new TextEncoder().encode(`${HEAD_2020}\n1111\n1N21\n1111\n`);
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...new TextEncoder().encode('01S \n\t,')));
  const damaged = fc.array(fc.tuple(fc.nat(original.length - 1), byte)).map((changes) => {
    const bytes = original.slice();
    for (const [at, value] of changes) bytes[at] = value;
    return bytes;
  });
  const property = fc.property(fc.oneof(damaged, fc.uint8Array()), (bytes) => {
    const [, line, column] = verdict(() => readCub(bytes)).split(/[ :]/);
    if (line === undefined) return;
    const lines = new TextDecoder().decode(bytes).split(/\r\n|\n|\r/);
    expect(Number(column)).toBeGreaterThanOrEqual(1);
    expect(Number(column)).toBeLessThanOrEqual(lines[line - 1].length + 1);
  });
  fc.assert(property, SEEDED);
});

test('a map is closed exactly when water from outside reaches no floor', () => {
  const cell = fc.constantFrom(...'111111110 ');
  const row = fc.array(cell, { minLength: 2, maxLength: 5 }).map((cells) => cells.join(''));
  const property = fc.property(fc.array(row, { maxLength: 4 }), (random) => {
    const rows = ['11111', '1N111', '11111', ...random.map((cells) => `1${cells}`)];
    const padded = ['', ...rows, ''].map((cells) => ` ${cells}`.padEnd(8));
    const columns = Array.from({ length: 8 }, (_, x) => padded.map((cells) => cells[x]).join(''));
    const wet = [...padded, ...columns].some((cells) => / 0|0 /.test(cells));
    expect(verdictOn(HEAD + rows.join('\n'))).toMatch(wet ? /^not-closed/ : /^valid/);
  });
  fc.assert(property, SEEDED);
});
