import type { ReactNode } from 'react';
import { Prose } from '@/components/lesson/Prose';
import { lessonParts } from '@/components/lesson/parts';
import { TranslationNotice } from '@/components/lesson/TranslationNotice';
import { ContinueLink } from '@/components/progress/ContinueLink';
import { compileLesson } from '@/lib/course/mdx';
import { courseOutline, homeFolder, lessonsOf } from '@/lib/course/outline';
import { readStrings } from '@/lib/course/strings';
import { translator } from '@/lib/i18n/strings';
import { ChapterList } from './ChapterList';
import styles from './HomePage.module.css';
import { Shell } from './Shell';

interface Wrapper {
  children?: ReactNode;
}

export async function HomePage({ language }: { language: string }) {
  const t = translator(readStrings(language, ['site']));
  const chapters = courseOutline(language);
  const lessons = lessonsOf(chapters).map(({ id, title, href }) => ({ id, title, href }));
  const page = await compileLesson(homeFolder(), language);
  const parts = {
    ...lessonParts(homeFolder(), language),
    Opening: ({ children }: Wrapper) => (
      <header className={styles.opening}>
        <div>
          <h1>{page.frontMatter.title}</h1>
          <p className={styles.summary}>{page.frontMatter.summary}</p>
          <TranslationNotice lesson={homeFolder()} language={language} path="/" />
          <div className={styles.begin}>
            <ContinueLink lessons={lessons} />
          </div>
        </div>
        <div>{children}</div>
      </header>
    ),
    Columns: ({ children }: Wrapper) => <div className={styles.columns}>{children}</div>,
    Chapters: () => <ChapterList chapters={chapters} t={t} />,
  };
  return (
    <Shell language={language} path="/" chapters={chapters}>
      <div className={styles.home}>
        <Prose page={page} parts={parts} />
      </div>
    </Shell>
  );
}
