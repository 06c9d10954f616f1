import Link from 'next/link';
import { LessonMark } from '@/components/progress/LessonMark';
import type { Chapter } from '@/lib/course/outline';
import type { Translate } from '@/lib/i18n/strings';
import { sitePath } from '@/lib/site-path';
import styles from './ChapterList.module.css';
import { Logo } from './Logo';

export function ChapterList({ chapters, t }: { chapters: Chapter[]; t: Translate }) {
  return (
    <div>
      {chapters.map((chapter) => (
        <section key={chapter.slug} className={styles.chapter}>
          <div className={styles.cover}>
            {chapter.cover ? (
              <img src={sitePath(chapter.cover)} alt="" loading="lazy" />
            ) : (
              <Logo size={57} />
            )}
          </div>
          <div>
            <p className={styles.label}>{t('site.chapter', { number: chapter.number })}</p>
            <h3>{chapter.title}</h3>
            <p className={styles.summary}>{chapter.summary}</p>
            <ol>
              {chapter.lessons.map(({ id, href, number, title, exercises }) => (
                <li key={id}>
                  <Link href={href} prefetch={false}>
                    <span className={styles.number}>{number}</span>{' '}
                    <span className={styles.title}>{title}</span>
                    <LessonMark exercises={exercises} />
                  </Link>
                </li>
              ))}
            </ol>
            {chapter.source && <p className={styles.source}>{chapter.source}</p>}
          </div>
        </section>
      ))}
    </div>
  );
}
