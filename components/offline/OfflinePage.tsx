import { Shell } from '@/components/site/Shell';
import { courseOutline } from '@/lib/course/outline';
import { readStrings } from '@/lib/course/strings';
import { translator } from '@/lib/i18n/strings';
import styles from './Offline.module.css';
import { StoreCourse } from './StoreCourse';

export function OfflinePage({ language }: { language: string }) {
  const strings = readStrings(language, ['offline']);
  const t = translator(strings);
  return (
    <Shell language={language} path="/offline/" chapters={courseOutline(language)}>
      <div className={styles.page}>
        <h1>{t('offline.title')}</h1>
        <p>{t('offline.summary')}</p>
        <StoreCourse strings={strings} />
        <ul>
          {['visited', 'updates', 'work', 'eviction'].map((note) => (
            <li key={note}>{t(`offline.note.${note}`)}</li>
          ))}
        </ul>
      </div>
    </Shell>
  );
}
