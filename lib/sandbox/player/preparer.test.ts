import { beforeAll, expect, test, vi } from 'vitest';
import { loadCompiler } from '../page/compile-scene';
import { Preparer } from './preparer';

vi.mock('../../common/downloads', () => ({ downloadText: async (path) => `text of ${path}` }));
beforeAll(loadCompiler);

const SCENE = { files: {}, compiled: {}, art: {} };
const filesOf = (code) => ({ 'main.ts': code });

async function after(code, isReaders = true) {
  const preparer = new Preparer(SCENE, 'en');
  await preparer.for(filesOf(code), isReaders).prepare();
  return (next) => preparer.for(filesOf(next), true);
}

test('an edit that needs nothing new gives at once what waiting would give', async () => {
  const edit = await after('console.log(1)');
  const { prepare, prepareAtOnce } = edit('console.log(2)');
  const program = prepareAtOnce();
  expect(program.modules['main.ts']).toContain('console.log(2)');
  expect(program).toEqual(await prepare());
});

test.each([
  "import { keys } from 'engine'; keys.isDown('KeyA');",
  "import { loadImage } from 'engine'; loadImage('ship.png');",
  "import * as THREE from 'three'; new THREE.Scene();",
])('an edit with a new need must wait: %s', async (code) => {
  expect((await after('console.log(1)'))(code).prepareAtOnce()).toBe(null);
});

test("the course's own program lends nothing, since it lacks the parts for diagnoses", async () => {
  expect((await after('console.log(1)', false))('console.log(2)').prepareAtOnce()).toBe(null);
});

test('a syntax error comes at once with its line, and the same text is not new code', async () => {
  const edit = await after('console.log(1)');
  expect(edit('\nconst = 2').prepareAtOnce().place).toEqual({ file: 'main.ts', line: 2 });
  expect(edit('a()').prepare).toBe(edit('a()').prepare);
  expect(edit('a()').prepare).not.toBe(edit('b()').prepare);
});
