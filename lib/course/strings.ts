import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type { Strings } from '../i18n/strings';
import { contentDir } from './folders';
import { courseSettings } from './settings';
import { readJson } from './validate';

const stringsDir = (language: string): string => path.join(contentDir(), 'strings', language);

/** The names of a language's string files, without `.json`. */
export function stringAreas(language: string): string[] {
  const dir = stringsDir(language);
  if (!existsSync(dir)) return [];
  return readdirSync(dir)
    .filter((name) => name.endsWith('.json'))
    .map((name) => path.basename(name, '.json'))
    .sort();
}

/** The strings that `language` itself has, keyed `<area>.<key>`. */
export function ownStrings(language: string, areas?: string[]): Strings {
  const strings: Strings = {};
  for (const area of stringAreas(language)) {
    if (areas && !areas.includes(area)) continue;
    const file = path.join(stringsDir(language), `${area}.json`);
    for (const [key, text] of Object.entries(readJson(v.record(v.string(), v.string()), file))) {
      strings[`${area}.${key}`] = text;
    }
  }
  return strings;
}

/** The strings of `areas` (all by default), with the course's first language filling any gaps. */
export function readStrings(language: string, areas?: string[]): Strings {
  return { ...ownStrings(courseSettings().languages[0], areas), ...ownStrings(language, areas) };
}
