import { diagnosisLessons } from './diagnosis-links';
import { giveaways } from './giveaways';
import { courseLogo } from './logo';
import { chapterAbout } from './outline';
import { selectedChapters, selectionProblems } from './selection';
import { courseSettings, settingsFile } from './settings';
import { ownStrings } from './strings';
import { attempt, ContentError } from './validate';

/** What is wrong with the course as a whole. Settings that cannot be read are thrown. */
export async function courseProblems(): Promise<ContentError[]> {
  const problems = selectionProblems();
  const chapters = selectedChapters();
  if (chapters.length === 0) {
    const problem = 'no lesson would appear; look at "lessons", "hide" and "languages"';
    problems.push(new ContentError(settingsFile(), problem));
  }
  const readings = [
    courseLogo,
    diagnosisLessons,
    ...chapters.map((chapter) => () => chapterAbout(chapter)),
    ...courseSettings().languages.map((language) => () => ownStrings(language)),
    async () => problems.push(...(await giveaways())),
  ];
  for (const read of readings) problems.push(...(await attempt(read)));
  return problems;
}
