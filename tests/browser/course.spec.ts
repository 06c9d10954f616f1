import { expect } from '@playwright/test';
import { prove } from '../../lib/cli/prove';
import { lessonProblems } from '../../lib/course/lesson-problems';
import { AbsentChapter } from '../../lib/course/link-problems';
import { courseOutline, homeFolder, lessonsOf } from '../../lib/course/outline';
import { allScenes } from '../../lib/course/scenes';
import { courseSettings } from '../../lib/course/settings';
import { test } from './harness';

for (const lesson of [homeFolder(), ...lessonsOf(courseOutline(courseSettings().languages[0]))]) {
  test(`the pages of ${lesson.id} are sound`, async () => {
    // A fork may have deleted a chapter that this one mentions. `rasterbook check` lists those.
    const problems = (await lessonProblems(lesson)).filter((p) => !(p instanceof AbsentChapter));
    expect(problems.map(({ message }) => message)).toEqual([]);
  });
}

for (const scene of allScenes()) {
  const claim = scene.isExercise ? 'passes its solution alone' : 'runs and looks like its poster';
  test(`${scene.id} ${claim}`, async ({ harness }) => {
    test.slow(scene.isExercise);
    expect(await prove(harness, scene)).toEqual([]);
  });
}
