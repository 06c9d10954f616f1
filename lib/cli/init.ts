import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { IS_PACKAGE, PACKED } from './installation';
import { readSources } from './sources';

/** What a folder may already hold. */
const HARMLESS = ['.git', '.DS_Store'];

const isScript = (bytes: Uint8Array): boolean =>
  Buffer.from(bytes.subarray(0, 2)).toString() === '#!';

export function init(dir: string): void {
  const existing = statSync(dir, { throwIfNoEntry: false });
  if (
    existing &&
    !(existing.isDirectory() && readdirSync(dir).every((n) => HARMLESS.includes(n)))
  ) {
    throw new Error(`${dir} is not an empty folder. Name a new or an empty one.`);
  }
  const files = Object.entries(
    IS_PACKAGE ? unzipSync(readFileSync(PACKED.sources)) : readSources(),
  );
  for (const [name, bytes] of files) {
    const file = path.join(dir, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, bytes, { mode: isScript(bytes) ? 0o777 : 0o666 });
  }
  console.log(`Wrote a course of ${files.length} files to ${dir}. Next:

  cd ${/\s/.test(dir) ? `"${dir}"` : dir}
  npm run dev     installs the tools, then shows your changes as you make them

Its title, languages and lessons are set in content/course.json. See docs/teaching.md.`);
}
