import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { allScenes, readScene, readSolution } from '../lib/course/scenes';
import { courseSettings } from '../lib/course/settings';
import type { Files } from '../lib/sandbox/scene';
import { type Code, submissionOf } from '../lib/workspace/transfer/submission';

// Makes up a class from whichever exercises the course has first.

export async function someExercise(index: number, language = courseSettings().languages[0]) {
  const folder = allScenes().filter(({ isExercise }) => isExercise)[index];
  const { id, files, hashes } = await readScene(folder, language);
  const solution = readSolution(folder, language);
  const [file] = Object.keys(solution);
  const answer = (changed: Files, at = 1) => ({
    [id]: { at, edit: { base: files, hashes, changed } },
  });
  return {
    id,
    files,
    hashes,
    solution,
    /** The solution, with a line added. */
    right: (line = '', at = 1) => answer({ ...solution, [file]: solution[file] + line }, at),
  };
}

export const submissionText = (name: string, number: string, code: Partial<Code>): string =>
  JSON.stringify(
    submissionOf(courseSettings().id, { name, number }, { edits: {}, passes: {}, ...code }),
  );

export function writeFiles(dir: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    writeFileSync(path.join(dir, name), contents);
  }
}
