import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export function write(files) {
  for (const [name, text] of Object.entries(files)) {
    const file = path.join('content', name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

export function settle(settings = {}) {
  const all = { id: 'a', title: 'A', description: 'A', languages: ['en', 'ko'], ...settings };
  write({ 'course.json': JSON.stringify(all, null, 2) });
}

/** Five lines of front matter, so that the first paragraph is on line 6, the next on 8. */
export const page = (...paragraphs) =>
  `---\ntitle: T\nsummary: S\n---\n\n${paragraphs.join('\n\n')}\n`;

export const CHAPTER = '{ "title": "C", "summary": "S" }';

/** Runs the rest of the test in the folder of a course that holds just `files`. */
export function enterCourse(files = {}, settings = {}) {
  const before = process.cwd();
  const dir = realpathSync(mkdtempSync(path.join(tmpdir(), 'course-')));
  process.chdir(dir);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(dir, { recursive: true });
  });
  settle(settings);
  write({ 'home/en.mdx': page(), 'reference/en.mdx': page(), ...files });
}
