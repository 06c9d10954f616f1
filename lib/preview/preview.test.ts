import { afterEach, expect, test, vi } from 'vitest';
import { publishedChapters } from '../course/selection';
import { courseSettings } from '../course/settings';
import { absoluteAddress, languagesOf, linkAddress, PREVIEW_SIZE } from './addresses';
import { drawCard, wrap } from './card';
import { sitemapEntries } from './sitemap';

afterEach(() => vi.unstubAllEnvs());

test.skipIf(courseSettings().url)(
  'addresses hold the base path once, with a URL or without',
  () => {
    vi.stubEnv('NEXT_PUBLIC_BASE_PATH', '/cg');
    vi.stubEnv('SITE_URL', '');
    expect(linkAddress('/ko/')).toBe('/cg/ko/');
    expect(absoluteAddress('/ko/')).toBe('http://127.0.0.1:3000/cg/ko/');
    vi.stubEnv('SITE_URL', 'https://example.org/cg/');
    expect(linkAddress('/ko/빛/')).toBe('https://example.org/cg/ko/%EB%B9%9B/');
  },
);

test('the sitemap has each lesson in each language that it is written in', () => {
  const urls = sitemapEntries().map(({ url }) => url);
  for (const lesson of publishedChapters().flatMap(({ lessons }) => lessons)) {
    expect(urls.filter((url) => url.endsWith(encodeURI(`/${lesson.id}/`)))).toEqual(
      languagesOf(lesson).map((code) => absoluteAddress(`/${code}/${lesson.id}/`)),
    );
  }
});

test('a title breaks between words, and Hangul takes two cells', () => {
  expect(wrap('one two three', 8)).toEqual(['one two', 'three']);
  expect(wrap('픽셀 좌표 쓰기', 9)).toEqual(['픽셀 좌표', '쓰기']);
  expect(wrap('abcdefghij', 4)).toEqual(['abcd', 'efgh', 'ij']);
});

test('a card shows its poster undistorted', () => {
  const poster = { width: 2, height: 1, data: Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255) };
  const data = drawCard({ place: '', title: '', course: '', poster }, new Map());
  const red = [];
  for (let at = 0; at < data.length; at += 3) {
    if (data[at] === 255 && data[at + 2] === 0) red.push(at / 3);
  }
  const distinct = (part) => new Set(red.map(part)).size;
  expect(distinct((pixel) => pixel % PREVIEW_SIZE.width)).toBe(320);
  expect(distinct((pixel) => Math.floor(pixel / PREVIEW_SIZE.width))).toBe(320);
});
