import { markTranslated } from '../course/translations';
import { chooseLessons, requireLanguage } from './choose';

export function translated(ids: string[], { language }: { language?: string }): void {
  requireLanguage(language);
  let count = 0;
  for (const { id, dir } of chooseLessons(ids)) {
    const marked = markTranslated(dir, language);
    count += marked.length;
    if (marked.length > 0) console.log(`✓ ${id}: ${marked.join(', ')}`);
  }
  console.log(`Translations marked as current: ${count}.`);
}
