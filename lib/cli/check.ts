import { chapterFolders } from '../course/folders';
import { lessonProblems } from '../course/lesson-problems';
import { homeFolder } from '../course/outline';
import { allScenes } from '../course/scenes';
import { choose, requireKnown } from './choose';
import { Harness } from './harness/harness';
import { prove } from './prove';

export async function check(ids: string[]): Promise<void> {
  const lessons = [homeFolder(), ...chapterFolders().flatMap((chapter) => chapter.lessons)];
  const scenes = allScenes();
  requireKnown([...lessons, ...scenes], ids);
  let count = 0;
  const list = (id: string, problems: string[]): void => {
    count += problems.length;
    console.log(`${problems.length > 0 ? '✗' : '✓'} ${id}`);
    for (const problem of problems) console.log(`    ✗ ${problem}`);
  };
  for (const lesson of choose(lessons, ids)) list(lesson.id, await lessonProblems(lesson));
  await Harness.use(async (harness) => {
    for (const scene of choose(scenes, ids)) {
      const notes: string[] = [];
      list(scene.id, await prove(harness, scene, (line) => notes.push(line)));
      for (const note of notes) console.log(`    ✓ ${note}`);
    }
  });
  if (count > 0) throw new Error(`Problems found: ${count}.`);
}
