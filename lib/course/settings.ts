import path from 'node:path';
import * as v from 'valibot';
import { contentDir } from './folders';
import { localisedSchema, readJson } from './validate';

const settingsSchema = v.strictObject({
  /** Part of every storage key, so that two courses on one origin keep their saves apart. */
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/, 'should hold only a-z, 0-9 and "-"')),
  title: localisedSchema,
  description: localisedSchema,
  /** The first stands in wherever another lacks a translation. */
  languages: v.pipe(
    v.array(
      v.pipe(v.string(), v.regex(/^[a-z]{2}(-[A-Z]{2})?$/, 'should be like "ko" or "pt-BR"')),
    ),
    v.minLength(1, 'should name at least one language'),
  ),
});

export type CourseSettings = v.InferOutput<typeof settingsSchema>;

export function courseSettings(root: string = contentDir()): CourseSettings {
  return readJson(settingsSchema, path.join(root, 'course.json'));
}
