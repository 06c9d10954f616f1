import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { SceneService } from './scene-service';

const MAIN = 'file:///scene-1/main.ts';
const MARKED = `import { gl } from 'engine';
const text = '/*string*/';
gl./*member*/clear();
let a = /*value*/1;
let b: /*type*/number;`;
const FILES = {
  [MAIN]: MARKED.replace(/\/\*\w+\*\//g, ''),
  'file:///scene-1/%EB%B0%B0.ts': 'export const speed = 1, text = 2;',
  'file:///scene-2/main.ts': 'export const ofAnotherScene = 1;',
  'file:///node_modules/engine/index.d.ts':
    'export const gl: { clear(): void };\n/** Keys. */\nexport const keys: 1;\nexport interface Mesh {}',
};
const LIB = path.dirname(ts.getDefaultLibFilePath({}));
const read = (file) =>
  FILES[file] ?? (file.startsWith(LIB) ? readFileSync(file, 'utf8') : undefined);

const scene = new SceneService(
  ts,
  ts.createLanguageService({
    getCompilationSettings: () => ({
      lib: ['lib.es5.d.ts', 'lib.webworker.d.ts'],
      types: [],
      moduleResolution: ts.ModuleResolutionKind.Node10,
    }),
    getScriptFileNames: () => Object.keys(FILES),
    getScriptVersion: () => '1',
    getScriptSnapshot: (file) => read(file) && ts.ScriptSnapshot.fromString(read(file)),
    getCurrentDirectory: () => '',
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    readFile: read,
    fileExists: (file) => file in FILES,
  }),
);
const at = (mark) => MARKED.split(`/*${mark}*/`)[0].replace(/\/\*\w+\*\//g, '').length;

test("the browser's globals that a scene lacks are not offered", () => {
  const offered = scene.completions(MAIN, at('value')).entries.map(({ name }) => name);
  const some = ['Math', 'console', 'setTimeout', 'gl', 'indexedDB', 'WebSocket', 'postMessage'];
  expect(some.filter((name) => offered.includes(name))).toEqual(some.slice(0, 4));
}, 30_000);

test('only new names of the engine and of this scene can be imported, where a name may stand', () => {
  const importable = (mark) =>
    scene
      .importable(MAIN, at(mark))
      .map(({ name, module }) => `${name} ${module}`)
      .sort();
  expect(importable('value')).toEqual(['keys engine', 'speed ./배']);
  expect(importable('type')).toContain('Mesh engine');
  expect(importable('member')).toEqual([]);
  expect(importable('string')).toEqual([]);
}, 30_000);

test("an imported name's details are its type, on one line", () => {
  const { displayParts } = scene.details(MAIN, at('value'), 'gl');
  expect(ts.displayPartsToString(displayParts)).toBe('const gl: { clear(): void; }');
}, 30_000);
