import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type { Strings } from '../i18n/strings';
import { contentDir } from './folders';
import { onceInABuild } from './once';
import { courseSettings } from './settings';
import { readJson } from './validate';

const stringsDir = (language: string): string => path.join(contentDir(), 'strings', language);

/** English comes last, for a course whose first language has no strings yet. */
const fallbacks = (language: string): string[] => [
  ...new Set([language, ...courseSettings().languages, 'en']),
];

/** The areas that a reader of `language` has strings for, its own or borrowed. */
export const stringAreas = (language: string): string[] =>
  [...new Set(fallbacks(language).flatMap(ownAreas))].sort();

/** The names of a language's string files, without `.json`. */
function ownAreas(language: string): string[] {
  const dir = stringsDir(language);
  if (!existsSync(dir)) return [];
  return readdirSync(dir)
    .filter((name) => name.endsWith('.json'))
    .map((name) => path.basename(name, '.json'))
    .sort();
}

function readOwnStrings(language: string, areas?: string[]): Strings {
  const strings: Strings = {};
  for (const area of ownAreas(language)) {
    if (areas && !areas.includes(area)) continue;
    const file = path.join(stringsDir(language), `${area}.json`);
    for (const [key, text] of Object.entries(readJson(v.record(v.string(), v.string()), file))) {
      strings[`${area}.${key}`] = text;
    }
  }
  return strings;
}

/** The strings that `language` itself has, keyed `<area>.<key>`. */
export const ownStrings = onceInABuild(readOwnStrings);

/** The strings of `areas` (all by default), with the course's other languages filling any gaps. */
export function readStrings(language: string, areas?: string[]): Strings {
  return Object.assign(
    {},
    ...fallbacks(language)
      .reverse()
      .map((code) => ownStrings(code, areas)),
  );
}
