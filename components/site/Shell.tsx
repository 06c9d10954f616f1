import type { ReactNode } from 'react';
import { Island } from '@/components/ui/islands/Island';
import { languageName } from '@/lib/common/languages';
import { sitePath } from '@/lib/common/site-path';
import { inLanguage, translator } from '@/lib/common/strings';
import type { Heading } from '@/lib/course/mdx/plugins';
import { currentCourse } from '@/lib/course/read/current-course';
import type { Chapter } from '@/lib/course/read/outline';
import { Contents } from './Contents';
import { Header } from './Header';
import { LanguageLink } from './LanguageLink';
import styles from './Shell.module.css';

const PAGES = ['playground', 'reference', 'glossary', 'work', 'offline', 'credits'];

interface Props {
  language: string;
  /** The page's path after its language: `/`, or `/chapter/lesson/`. */
  path: string;
  chapters: Chapter[];
  lessonId?: string;
  /** The page's sections in each language. */
  sections?: Record<string, Heading[]>;
  children: ReactNode;
}

/** What surrounds a page: the header and the course's contents. */
export function Shell({ language, path, chapters, lessonId, sections = {}, children }: Props) {
  const course = currentCourse();
  const { title, languages, repository, plan } = course.settings;
  const t = translator(course.strings(language, ['site', 'lesson', 'plan']));
  const sectionIds = (code: string): string[] => (sections[code] ?? []).map(({ id }) => id);
  return (
    <div className={styles.shell}>
      <Header title={inLanguage(title, language)} language={language} docked={!!lessonId} t={t}>
        {languages
          .filter((other) => other !== language)
          .map((other) => (
            <Island key={other}>
              <LanguageLink
                language={other}
                name={languageName(other)}
                href={sitePath(`/${other}${path}`)}
                sections={{ here: sectionIds(language), there: sectionIds(other) }}
              />
            </Island>
          ))}
      </Header>
      <Contents
        label={t('site.contents')}
        reviewTitle={t('site.review')}
        chapters={chapters}
        lessonId={lessonId}
        isHome={path === '/'}
        pages={PAGES.map((page) => ({
          href: `/${language}/${page}/`,
          title: t(`site.page.${page}`),
        })).concat(
          {
            href: `/${language}/term-plan/`,
            title: t(plan ? 'plan.own.title' : 'plan.choice.title'),
          },
          repository ? { href: repository, title: t('lesson.repository') } : [],
        )}
        sections={sections[language] ?? []}
      />
      <main id="main" className={`${styles.main} ${lessonId ? styles.besideContents : ''}`}>
        {children}
      </main>
    </div>
  );
}
