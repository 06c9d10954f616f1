import Link from 'next/link';
import type { Heading } from '@/lib/course/mdx-plugins';
import type { Chapter, Lesson } from '@/lib/course/outline';
import type { Translate } from '@/lib/i18n/strings';
import styles from './LessonHeader.module.css';
import { TranslationNotice } from './TranslationNotice';

interface Props {
  chapter: Chapter;
  lesson: Lesson;
  needs: Lesson[];
  sections: Heading[];
  t: Translate;
}

export function LessonHeader({ chapter, lesson, needs, sections, t }: Props) {
  return (
    <header className={styles.header}>
      <p className={styles.place}>
        {lesson.number} <span>{chapter.title}</span>
      </p>
      <h1>{lesson.title}</h1>
      <p className={styles.summary}>{lesson.summary}</p>
      <TranslationNotice lesson={lesson} language={lesson.language} path={`/${lesson.id}/`} />
      {needs.length > 0 && (
        <p className={styles.needs}>
          <span>{t('site.needs')}</span>
          {needs.map(({ id, href, title }) => (
            <Link key={id} href={href} prefetch={false}>
              {title}
            </Link>
          ))}
        </p>
      )}
      {sections.length > 1 && (
        <details className={styles.outline}>
          <summary>{t('site.onThisPage')}</summary>
          <ol>
            {sections.map(({ id, text }) => (
              <li key={id}>
                <a href={`#${id}`}>{text}</a>
              </li>
            ))}
          </ol>
        </details>
      )}
    </header>
  );
}
