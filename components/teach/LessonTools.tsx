import './print.css';
import { readStrings } from '@/lib/course/strings';
import { sitePath } from '@/lib/site-path';
import { PRESENT_QUERY } from '@/lib/workspace/presenting';
import styles from './LessonTools.module.css';
import { Presenting } from './Presenting';

/** The ways to use a lesson in class. Both are page loads, which presenting depends on. */
export function LessonTools({ language, chapter }: { language: string; chapter: string }) {
  const strings = readStrings(language, ['teach']);
  return (
    <div className={styles.tools} data-lesson-tools>
      <a className={styles.present} href={`?${PRESENT_QUERY}`} rel="nofollow">
        {strings['teach.present']}
      </a>
      <a href={sitePath(`/${language}/print/${chapter}/`)}>{strings['teach.print-chapter']}</a>
      <Presenting strings={strings} />
    </div>
  );
}
