import type { Files } from '../sandbox/scene';
import { mapFiles } from './shelf';

const IMPORT = /(\b(?:from|import)\s*(['"])\.\/)([^'"]+?)((?:\.ts)?\2)/g;
const stem = (file: string): string => file.replace(/\.ts$/, '');

/** The files with one renamed in its place, and the imports of it following. */
export function withRenamed(files: Files, from: string, to: string): Files {
  const renamed = Object.entries(files).map(([name, text]) => [name === from ? to : name, text]);
  return mapFiles(Object.fromEntries(renamed), (text) =>
    text.replace(IMPORT, (whole, before, _quote, name, after) =>
      name === stem(from) ? before + stem(to) + after : whole,
    ),
  );
}
