import { expect, test } from 'vitest';
import { courseSettings } from './settings';
import { ownStrings, readStrings, stringAreas } from './strings';

const [first, ...others] = courseSettings().languages;

function placeholdersByKey(language: string): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(ownStrings(language)).map(([key, text]) => [
      key,
      [...new Set(text.match(/\{\w+\}/g))].sort(),
    ]),
  );
}

// A language with no strings of its own borrows them all.
test.each(others.filter((language) => stringAreas(language).length > 0))(
  '%s has the same keys and placeholders as the first language',
  (language) => {
    expect(placeholdersByKey(language)).toEqual(placeholdersByKey(first));
  },
);

test('a language without strings falls back to the first', () => {
  expect(readStrings('xx')).toEqual(ownStrings(first));
});

test('only the areas asked for are read', () => {
  const areas = Object.keys(readStrings(first, ['site'])).map((key) => key.split('.')[0]);
  expect(new Set(areas)).toEqual(new Set(['site']));
});
