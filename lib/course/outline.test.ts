import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { courseOutline } from './outline';
import { courseSettings } from './settings';

const [language] = courseSettings().languages;

test('lists written lessons in order, with their exercises and a cover', () => {
  const root = mkdtempSync(path.join(tmpdir(), 'course-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const page = '---\ntitle: T\nsummary: S\n---\n';
  const files = {
    'course.json': JSON.stringify({ id: 'a', title: 'A', description: '', languages: [language] }),
    '01-empty/chapter.json': '{}',
    '02-full/chapter.json': '{ "title": "Full", "summary": "S", "cover": "early/scene" }',
    [`02-full/10-late/${language}.mdx`]: page,
    '02-full/10-late/scene/poster.png': '',
    [`02-full/2-early/${language}.mdx`]: page,
    '02-full/2-early/scene/poster.png': '',
    '02-full/2-early/task/check.ts': '',
    '02-full/3-unwritten/scene/main.ts': '',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }
  expect(courseOutline(language, root)).toMatchObject([
    {
      title: 'Full',
      cover: '/files/posters/full/early/scene/poster.png',
      lessons: [
        { number: '2.1', href: `/${language}/full/early/`, exercises: ['full/early/task'] },
        { number: '2.2', id: 'full/late', exercises: [] },
      ],
    },
  ]);
});
