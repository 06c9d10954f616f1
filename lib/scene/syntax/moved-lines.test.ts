import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movedLines } from './moved-lines';

const between = (file, before, after) => movedLines({ [file]: before }, { [file]: after });

const FILES = {
  'main.ts': [
    "import { clear } from 'engine';",
    'export const speed = 2;',
    'export function draw() {',
    '  if (/\\/\\//.test("a // b")) throw speed;',
    '  return clear(0, 0, 0);',
    '}',
  ],
  'main.frag': ['#define HALF 0.5', 'out vec4 color;', 'void main() {', 'color = vec4(HALF);', '}'],
};

test.each(Object.entries(FILES))('each line of %s is found below new comments', (file, lines) => {
  const fillers = fc.array(fc.constantFrom('', '  ', '// 한글 "', '/* a\nb */'), { maxLength: 3 });
  const gaps = fc.array(fillers, { minLength: lines.length, maxLength: lines.length });
  const write = (before) => lines.flatMap((line, i) => [...before[i], line]).join('\n');
  const numberIn = (text, line) => text.split('\n').indexOf(line) + 1;
  fc.assert(
    fc.property(gaps, gaps, (one, other) => {
      const [before, after] = [write(one), write(other)];
      const moved = between(file, before, after);
      for (const line of lines)
        expect(moved(file, numberIn(before, line))).toBe(numberIn(after, line));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a type is no change, and a line in a template moves with it', () => {
  const moved = between('main.ts', 'let a = `x\ny\nz`;', '\nlet a: string = `x\ny\nz`;');
  expect([moved('main.ts', 2), moved('other.ts', 2)]).toEqual([3, 2]);
});

test.each([
  ['main.ts', 'f(1);', 'f(2);'],
  ['main.ts', 'f(1);', '// f(1);'],
  ['main.ts', 'f("a b");', 'f("a  b");'],
  ['main.ts', 'f(`a\nb`);', 'f(`a\n\nb`);'],
  ['main.ts', 'function f() { return 1 }', 'function f() { return\n1 }'],
  ['main.ts', 'namespace N { export const a = 1 }', 'namespace N { export const a = 2 }'],
  ['main.ts', 'enum E { A, B }', 'enum E { B, A }'],
  ['main.frag', 'float a = 1.0;', 'float a = 1.5;'],
  ['main.frag', '#define F(x) x', '#define F (x) x'],
  ['main.frag', '#define F \\\n1', '#define F \\\n\n1'],
])('in %s, %j and %j are different code', (file, before, after) =>
  expect(between(file, before, after)).toBeNull(),
);

test('a new file is a change', () =>
  expect(movedLines({ 'main.ts': '' }, { 'main.ts': '', 'a.ts': '' })).toBeNull());
