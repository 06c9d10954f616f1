import { existsSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { contentDir } from './folders';
import { courseOutline, lessonsOf } from './outline';
import { readJson } from './validate';

export type DiagnosisLinks = Record<string, { title: string; href: string }>;

/** For each kind of diagnosis, the lesson that content/diagnoses.json names, if the course has it. */
export function diagnosisLinks(language: string): DiagnosisLinks {
  const file = path.join(contentDir(), 'diagnoses.json');
  if (!existsSync(file)) return {};
  const lessons = lessonsOf(courseOutline(language));
  const links = Object.entries(readJson(v.record(v.string(), v.string()), file)).flatMap(
    ([kind, id]) => {
      const lesson = lessons.find((candidate) => candidate.id === id);
      return lesson ? [[kind, { title: lesson.title, href: lesson.href }]] : [];
    },
  );
  return Object.fromEntries(links);
}
