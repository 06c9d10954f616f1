import { readText } from './folders';
import { type Lesson, pageFile } from './outline';

export interface TitledExercise {
  /** `chapter/lesson/exercise`. */
  id: string;
  title: string;
}

const OPENING_TAG = /<Exercise\s(?:"[^"]*"|[^">])*>/g;

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`\\s${name}=(["'])(.*?)\\1`, 's').exec(tag)?.[2].normalize();

/** A lesson's exercises in the page's order, without compiling it. A folder's name stands in for a title. */
export function exercisesOf(lesson: Lesson, language: string): TitledExercise[] {
  const page = pageFile(lesson.dir, language);
  const tags = (page && readText(page.file).match(OPENING_TAG)) ?? [];
  const titles = new Map(
    tags.map((tag) => [`${lesson.id}/${attribute(tag, 'name')}`, attribute(tag, 'title')]),
  );
  return [...new Set([...titles.keys(), ...lesson.exercises])]
    .filter((id) => lesson.exercises.includes(id))
    .map((id) => ({ id, title: titles.get(id) ?? id.slice(lesson.id.length + 1) }));
}
