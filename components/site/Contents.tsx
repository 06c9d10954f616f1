import { Fragment } from 'react';
import { Island } from '@/components/ui/islands/Island';
import { Link } from '@/components/ui/Link';
import type { Heading } from '@/lib/course/mdx/plugins';
import type { Chapter } from '@/lib/course/read/outline';
import styles from './Contents.module.css';
import { LessonEntry } from './LessonEntry';
import { SectionLinks } from './SectionLinks';

export const CONTENTS_ID = 'course-contents';

interface EntriesProps {
  reviewTitle: string;
  lessonId?: string;
  sections: Heading[];
}

function ChapterEntries(props: EntriesProps & { chapter: Chapter }) {
  const { chapter, reviewTitle, lessonId, sections } = props;
  return (
    <>
      <summary className={styles.chapter}>
        <span className={styles.number}>{chapter.number}</span> {chapter.title}
      </summary>
      <ol>
        {chapter.lessons.map((lesson) => (
          <li key={lesson.id}>
            <Link
              className={styles.lesson}
              href={lesson.href}
              aria-current={lesson.id === lessonId ? 'page' : undefined}
            >
              <LessonEntry lesson={lesson} styles={styles} />
            </Link>
            {lesson.id === lessonId && (
              <Island>
                <SectionLinks sections={sections} />
              </Island>
            )}
          </li>
        ))}
        {chapter.review && (
          <li>
            <Link
              className={styles.lesson}
              href={chapter.review.href}
              aria-current={chapter.review.id === lessonId ? 'page' : undefined}
            >
              <span className={styles.number} /> {reviewTitle}
            </Link>
          </li>
        )}
      </ol>
    </>
  );
}

interface Props extends EntriesProps {
  label: string;
  chapters: Chapter[];
  isHome: boolean;
  /** The site's own pages, which follow the lessons. */
  pages: { href: string; title: string }[];
}

/** A popover, which needs no script. Beside a lesson on a wide screen it is always open. */
export function Contents({ label, chapters, isHome, pages, ...entries }: Props) {
  const { lessonId } = entries;
  const isOpen = ({ slug }: Chapter): boolean => !lessonId || lessonId.startsWith(`${slug}/`);
  // lib/build/islands/contents.ts puts in the rest. One chapter stays, so that its islands are bundled.
  const own = chapters.find((chapter) => isOpen(chapter) && chapter.lessons.length > 0);
  const isRendered = (chapter: Chapter): boolean =>
    isHome || chapter === own || process.env.NODE_ENV !== 'production';
  return (
    <nav
      id={CONTENTS_ID}
      popover="auto"
      aria-label={label}
      className={`${styles.contents} ${lessonId ? styles.docked : ''}`}
    >
      {chapters.map((chapter, index) => (
        <Fragment key={chapter.slug}>
          {chapter.part && <p className={styles.part}>{chapter.part}</p>}
          {isRendered(chapter) ? (
            <details data-listed={isHome ? index : undefined} open={isOpen(chapter)}>
              <ChapterEntries chapter={chapter} {...entries} />
            </details>
          ) : (
            <template data-listed={index} data-open={isOpen(chapter) || undefined} />
          )}
        </Fragment>
      ))}
      <ul className={styles.pages}>
        {pages.map(({ href, title }) => (
          <li key={href}>
            <Link className={styles.lesson} href={href}>
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
