import type { Metadata } from 'next';
import { courseSettings } from '@/lib/course/settings';
import { inLanguage } from '@/lib/i18n/strings';

/** The title and description of the course, or of one page of it. */
export function pageMetadata(
  language?: string,
  page?: { title: string; summary?: string },
): Metadata {
  const { title, description, languages } = courseSettings();
  const code = language ?? languages[0];
  const course = inLanguage(title, code);
  return {
    title: page ? `${page.title} · ${course}` : course,
    description: page?.summary ?? inLanguage(description, code),
  };
}
