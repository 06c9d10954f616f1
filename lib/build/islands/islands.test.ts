import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../tests/helpers/temporary-folder';
import { scriptJson } from '../../common/islands';
import { withIslands, writeIslands } from './write';

const END = '<template data-end=""></template>';
const slot = (index, html) => `<template data-slot="${index}"></template>${html}${END}`;
const island = (name, props, slotCount, html) =>
  `<script type="application/json" data-island="">${scriptJson({ name, props, slotCount })}</script>${html}${END}`;
const script = (address) => `<script src="${address}" async=""></script>`;
const push = (rows) => `<script>self.__next_f.push(${scriptJson([1, rows])})</script>`;
const ROWS = '1:"/ours.js"\n2:I[5,["/router.js"],"default"]\n3:I[7,["$1"],"Box"]\n';
const page = (body, rows = ROWS) =>
  `<head>${['/main.js', '/router.js', '/ours.js'].map(script).join('')}</head>` +
  `<body>${body}<!--$--><!--/$--><script>(self.__next_f=self.__next_f||[]).push([0])</script>` +
  `${push(rows.slice(0, 20))}${push(rows.slice(20))}</body>`;
const dataOf = (html) => JSON.parse(/id="islands">(.*?)<\/script>/s.exec(html)[1]);

test('a page keeps its HTML, and loses the payload and the router', () => {
  const inner = island('Box', {}, 0, '<i></i>');
  const props = { first: { $slot: 0 }, second: { $slot: 1 } };
  const html = withIslands(page(island('Box', props, 2, slot(1, 'b') + slot(0, inner))));
  expect(html.split('<script type')[0]).toBe(
    `<head>${script('/main.js')}${script('/ours.js')}</head><body>` +
      '<!--[0--><!--[1-->b<!--]1--><!--[2--><!--[3--><i></i><!--]3--><!--]2--><!--]0-->',
  );
  expect(dataOf(html)).toEqual({
    chunks: ['/ours.js'],
    modules: { Box: 7 },
    islands: [
      { range: 0, name: 'Box', props, slots: [2, 1] },
      { range: 3, name: 'Box', props: {}, slots: [] },
    ],
  });
});

test('any text survives as a prop, and is not mistaken for a row of the payload', () => {
  const piece = fc.constantFrom('</script>', '</body>', '$&', '한', '\n', '9:I[1,[],"X"]\n', END);
  const property = fc.property(fc.string({ unit: piece }), (text) => {
    const rows = `a:T${Buffer.byteLength(text).toString(16)},${text}${ROWS}`;
    const { islands, modules } = dataOf(withIslands(page(island('Box', { text }, 0, ''), rows)));
    expect([islands[0].props, modules]).toEqual([{ text }, { Box: 7 }]);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['<b></b>', '<Box> needs an <Island>'],
  [island('Box', {}, 1, ''), '<Box> renders an element of its props not at all'],
  [island('Box', {}, 1, slot(0, 'a') + slot(0, 'a')), 'props twice'],
  [island('Box', {}, 0, '') + island('Lost', {}, 0, ''), 'no module for the island <Lost>'],
])('what would not work in a browser stops the build: %#', (body, message) => {
  const dir = temporaryFolder({ 'en/index.html': page(body) });
  expect(() => writeIslands(dir)).toThrow(new RegExp(`^en/index.html: .*${message}`));
});

test('route data is deleted, and a lesson’s own files are left', () => {
  const dir = temporaryFolder({
    'en/index.html': page(island('Box', {}, 0, '')),
    'en/index.txt': '',
    'en/__next._tree.txt': '',
    'files/index.html': '',
    'files/index.txt': '',
  });
  writeIslands(dir);
  expect(readdirSync(`${dir}/en`)).toEqual(['index.html']);
  expect(readdirSync(`${dir}/files`)).toEqual(['index.html', 'index.txt']);
});

test('a lesson’s embeds become a page each, which loads only its own components', () => {
  const embed = (name, html) =>
    `<main data-embed="${Buffer.from(name).toString('base64url')}" lang="ko">${html}</main>`;
  const embeds =
    embed('first', island('Box', {}, 0, 'a')) + embed('둘째', island('Quiz', {}, 0, 'b'));
  const rows = `${ROWS}4:I[8,["/quiz.js"],"Quiz"]\n`;
  const dir = temporaryFolder({ 'ko/embed/c/l/first/index.html': page(`<p>${embeds}</p>`, rows) });
  writeIslands(dir);
  const [first, second] = ['first', '둘째'].map((name) =>
    readFileSync(`${dir}/ko/embed/c/l/${name}/index.html`, 'utf8'),
  );
  expect(first).toContain('<body><p><main lang="ko"><!--[0-->a<!--]0--></main></p><script');
  expect(second).toContain('<body><p><main lang="ko"><!--[0-->b<!--]0--></main></p><script');
  expect([dataOf(first).chunks, dataOf(second).chunks]).toEqual([['/ours.js'], ['/quiz.js']]);
});

test('a page gets the chapters that it left out from its own language’s home page', () => {
  const mark = (name) => island('Box', { name }, 0, name);
  const home = (...names) =>
    page(
      names
        .map((name, i) => `<details data-listed="${i}" open="">${mark(name)}</details>`)
        .join(''),
    );
  const lesson = (standIn) =>
    page(`<details open="">${mark('own')}</details>${standIn}</template>`);
  const dir = temporaryFolder({
    'en/index.html': home('Basics', 'Sprites'),
    'ko/index.html': home('기초', '스프라이트'),
    'en/c/l/index.html': lesson('<template data-listed="1">'),
    'ko/print/index.html': lesson('<template data-listed="1" data-open="true">'),
  });
  writeIslands(dir);
  const [en, ko] = ['en/c/l', 'ko/print'].map((at) =>
    readFileSync(`${dir}/${at}/index.html`, 'utf8'),
  );
  expect(en).toContain('</details><details><!--[1-->Sprites<!--]1--></details>');
  expect(ko).toContain('</details><details open=""><!--[1-->스프라이트<!--]1--></details>');
  expect(dataOf(en).islands.map(({ props }) => props.name)).toEqual(['own', 'Sprites']);
});
