import path from 'node:path';
import { Shell } from '@/components/site/Shell';
import { contentDir } from '@/lib/course/folders';
import { courseOutline, lessonsOf } from '@/lib/course/outline';
import { readScene, scenesOf } from '@/lib/course/scenes';
import { Playground } from './Playground';

export async function PlaygroundPage({ language }: { language: string }) {
  const chapters = courseOutline(language);
  const folder = {
    id: 'playground',
    dir: path.join(contentDir(), 'playground'),
    isExercise: false,
  };
  const starts = lessonsOf(chapters).map((lesson) => ({
    title: `${lesson.number} ${lesson.title}`,
    scenes: scenesOf(lesson).map(({ id }) => id),
  }));
  return (
    <Shell language={language} path="/playground/" chapters={chapters}>
      <Playground starter={(await readScene(folder, language)).files} starts={starts} />
    </Shell>
  );
}
