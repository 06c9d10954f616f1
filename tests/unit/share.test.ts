import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withRenamed } from '../../lib/workspace/rename';
import { packShare, unpackShare } from '../../lib/workspace/share';

const shared = (text) => ({
  origin: null,
  name: 'n',
  files: { 'main.ts': text },
  hashes: {},
  edited: [],
});
const linkTo = (value) => `#code=1.${gzipSync(JSON.stringify(value)).toString('base64url')}`;
const VERSION_1 = readFileSync('tests/fixtures/share-link-1.txt', 'utf8');

test('a version 1 link opens whole, also when it was broken across lines', async () => {
  for (const link of [VERSION_1, VERSION_1.replace(/.{40}/g, '$&%0D%0A ')]) {
    expect(await unpackShare(link)).toEqual({
      origin: 'chapter/lesson/scene',
      name: '삼각형',
      files: { 'main.ts': '// 안녕\nexport const a = 1;\n', 'b.ts': 'export {};\n' },
      hashes: { 'main.ts': '1', 'b.ts': '2' },
      edited: ['main.ts'],
    });
  }
});

test('any code comes through a link, and no link that is cut short opens', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), fc.nat(), async (text, cut) => {
      const link = await packShare(shared(text));
      expect(await unpackShare(link)).toEqual(shared(text));
      await expect(unpackShare(link.slice(0, cut % link.length))).rejects.toThrow('damaged');
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('a later version, and names that lead out of the scene, are refused', async () => {
  await expect(unpackShare('#code=2.abc')).rejects.toThrow('newer');
  await expect(unpackShare(linkTo({ ...shared(''), files: { '../a.ts': '' } }))).rejects.toThrow(
    'damaged',
  );
  await expect(unpackShare(linkTo({ ...shared(''), origin: '../../a' }))).rejects.toThrow(
    'damaged',
  );
});

test('renaming a file keeps its place, and its imports follow', () => {
  const files = {
    'a.ts': '',
    'main.ts': `import './a';\nimport { x } from "./a.ts";\nimport './ab';`,
  };
  expect(Object.entries(withRenamed(files, 'a.ts', 'b.ts'))).toEqual([
    ['b.ts', ''],
    ['main.ts', `import './b';\nimport { x } from "./b.ts";\nimport './ab';`],
  ]);
});
