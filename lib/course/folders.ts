import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

export interface LessonFolder {
  /** `chapter/lesson`, without the numbers. */
  id: string;
  slug: string;
  dir: string;
}

export interface ChapterFolder {
  slug: string;
  dir: string;
  lessons: LessonFolder[];
}

export const contentDir = (): string => path.resolve('content');

/** A file of the course as text, without a byte-order mark and with LF line ends. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file)).replace(/\r\n?/g, '\n');
}

export function subfolders(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

function numberedFolders(dir: string): { slug: string; dir: string }[] {
  return subfolders(dir).flatMap((name) => {
    const slug = /^\d+-(.+)$/.exec(name)?.[1];
    return slug ? [{ slug: slug.normalize(), dir: path.join(dir, name) }] : [];
  });
}

/** Every `<nn>-<chapter>/<nn>-<lesson>` folder, in the order of the numbers. */
export function chapterFolders(root: string = contentDir()): ChapterFolder[] {
  return numberedFolders(root).map((chapter) => ({
    ...chapter,
    lessons: numberedFolders(chapter.dir).map((lesson) => ({
      ...lesson,
      id: `${chapter.slug}/${lesson.slug}`,
    })),
  }));
}
