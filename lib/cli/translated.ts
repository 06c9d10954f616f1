import { courseSettings } from '../course/settings';
import { markTranslated } from '../course/translations';
import { chooseLessons } from './choose';

export function translated(ids: string[], { language }: { language?: string }): void {
  const { languages } = courseSettings();
  if (language && !languages.includes(language)) {
    throw new Error(`The course has no language "${language}". It has ${languages.join(', ')}.`);
  }
  let count = 0;
  for (const { id, dir } of chooseLessons(ids)) {
    const marked = markTranslated(dir, language);
    count += marked.length;
    if (marked.length > 0) console.log(`✓ ${id}: ${marked.join(', ')}`);
  }
  console.log(`Translations marked as current: ${count}.`);
}
