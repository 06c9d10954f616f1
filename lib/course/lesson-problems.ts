import { chapterFolders } from './folders';
import { includedCode } from './included-code';
import { compileLesson } from './mdx';
import { scenesOf } from './scenes';
import { courseSettings } from './settings';
import { ContentError } from './validate';

/** What is wrong with a lesson's pages, short of running its scenes. */
export async function lessonProblems(lesson: { id: string; dir: string }): Promise<string[]> {
  const problems: string[] = [];
  const lessonIds = new Set(chapterFolders().flatMap((c) => c.lessons.map(({ id }) => id)));
  const folders = scenesOf(lesson);
  const sectionCounts = new Set<number>();
  const embedded = new Set<string>();
  for (const language of courseSettings().languages) {
    try {
      const page = await compileLesson(lesson, language);
      const note = (problem: string, line?: number): void => {
        problems.push(new ContentError(page.file, problem, line).message);
      };
      for (const [uses, isExercise] of [
        [page.scenes, false],
        [page.exercises, true],
      ] as const) {
        for (const { name, line } of uses) {
          const folder = folders.find(({ id }) => id === `${lesson.id}/${name}`);
          if (folder?.isExercise === isExercise) continue;
          note(
            `"${name}" should be a folder with main.ts and ${isExercise ? '' : 'no '}check.ts`,
            line,
          );
        }
      }
      const names = [...page.scenes, ...page.exercises].map(({ name }) => name);
      if (new Set(names).size < names.length) note('a scene is embedded twice');
      embedded.add(names.sort().join(', '));
      for (const inclusion of page.code) {
        try {
          includedCode(lesson.dir, inclusion, language);
        } catch (error) {
          note((error as Error).message, inclusion.line);
        }
      }
      for (const id of page.frontMatter.needs) {
        if (!lessonIds.has(id)) note(`"needs" names ${id}, which is no lesson`, 1);
      }
      sectionCounts.add(page.headings.length);
      for (const { href, line } of page.links) {
        const target = /^\/([^/#]+\/[^/#]+)/.exec(href)?.[1];
        if (target && !lessonIds.has(target)) note(`the link ${href} leads to no lesson`, line);
      }
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  if (embedded.size > 1) {
    problems.push(`its languages embed different scenes: ${[...embedded].join(' against ')}`);
  }
  if (sectionCounts.size > 1) {
    problems.push('its languages differ in their number of headings, so a switch loses the place');
  }
  return problems;
}
