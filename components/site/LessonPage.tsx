import { notFound } from 'next/navigation';
import { LessonFooter } from '@/components/lesson/LessonFooter';
import { LessonHeader } from '@/components/lesson/LessonHeader';
import { Prose } from '@/components/lesson/Prose';
import { lessonParts } from '@/components/lesson/parts';
import { RecordVisit } from '@/components/progress/RecordVisit';
import { LessonTools } from '@/components/teach/LessonTools';
import { compileLesson } from '@/lib/course/mdx';
import type { Heading } from '@/lib/course/mdx-plugins';
import { courseOutline, type Lesson, lessonsOf } from '@/lib/course/outline';
import { courseSettings } from '@/lib/course/settings';
import { readStrings } from '@/lib/course/strings';
import { translator } from '@/lib/i18n/strings';
import { MathsFonts } from './MathsFonts';
import { Shell } from './Shell';

async function sectionsByLanguage(lesson: Lesson): Promise<Record<string, Heading[]>> {
  const sections: Record<string, Heading[]> = {};
  for (const language of courseSettings().languages) {
    const { headings } = await compileLesson(lesson, language);
    sections[language] = headings.filter(({ depth }) => depth === 2);
  }
  return sections;
}

export async function LessonPage({ language, id }: { language: string; id: string }) {
  const chapters = courseOutline(language);
  const lessons = lessonsOf(chapters);
  const index = lessons.findIndex((lesson) => lesson.id === id);
  const lesson = lessons[index];
  const chapter = chapters.find((candidate) => candidate.lessons.includes(lesson));
  if (!chapter) notFound();

  const t = translator(readStrings(language, ['site']));
  const page = await compileLesson(lesson, language);
  const sections = await sectionsByLanguage(lesson);
  const header = (
    <>
      <LessonTools language={language} chapter={chapter.slug} />
      <LessonHeader
        chapter={chapter}
        lesson={lesson}
        needs={lessons.filter((other) => lesson.needs.includes(other.id))}
        sections={sections[language]}
        t={t}
      />
    </>
  );
  const footer = (
    <LessonFooter
      previous={lessons[index - 1]}
      next={lessons[index + 1]}
      source={chapter.source}
      t={t}
    />
  );
  return (
    <Shell
      language={language}
      path={`/${id}/`}
      chapters={chapters}
      lessonId={id}
      sections={sections}
    >
      {/* First, as a long page is laid out before its end has been parsed. */}
      <MathsFonts key={id} />
      <Prose page={page} parts={lessonParts(lesson, language)} before={header} after={footer} />
      <RecordVisit lesson={id} />
    </Shell>
  );
}
