import { expect, test } from 'vitest';
import { compile } from '../compile';
import { idleStatements } from './idle-statements';

const idleIn = (body) =>
  idleStatements(compile('main.ts', `export function f() {\n${body}\n}`).code);

test.each(['speed', 'player.x', 'player?.x', 'this', 'rows[2]', 'first().x'])(
  '%s alone on a line does nothing',
  (line) => expect(idleIn(`if (a) ${line}\nmove();`)).toEqual([line]),
);

test.each([
  'player.x = 0',
  'player.x++',
  'fire()',
  'ship?.fire()',
  'a && b()',
  'new Ship',
  '"text"',
])('%s is a finished line', (line) => expect(idleIn(line)).toEqual([]));
