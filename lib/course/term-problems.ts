import { existsSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { inLanguage } from '../i18n/strings';
import { contentDir } from './folders';
import type { CompiledLesson } from './mdx';
import { ContentError, lineAt, localisedSchema, readJson } from './validate';

const termsSchema = v.array(
  v.object({
    term: localisedSchema,
    avoid: v.optional(v.record(v.string(), v.array(v.pipe(v.string(), v.nonEmpty()))), {}),
  }),
);

export type Terms = v.InferOutput<typeof termsSchema>;

export function readTerms(): Terms {
  const file = path.join(contentDir(), 'glossary.json');
  return existsSync(file) ? readJson(termsSchema, file) : [];
}

/** A Latin word may take a plural, and a Korean one any particle, but neither starts mid-word. */
function pattern(spelling: string): RegExp {
  const escaped = spelling.normalize().replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const ending = /[a-z]$/i.test(spelling) ? '(?=(?:e?s)?(?![a-z]))' : '';
  return new RegExp(`(?<![a-z가-힣])${escaped.replaceAll(' ', '\\s')}${ending}`, 'gi');
}

/** Each use in prose of a spelling that the glossary says to avoid. Code is left alone. */
export function termProblems(
  { file, language, prose }: Pick<CompiledLesson, 'file' | 'language' | 'prose'>,
  terms: Terms,
): ContentError[] {
  const problems: ContentError[] = [];
  for (const { term, avoid } of terms) {
    const right = inLanguage(term, language);
    const rightPattern = pattern(right);
    for (const wrongPattern of (avoid[language] ?? []).map(pattern)) {
      for (const passage of prose) {
        const text = passage.text.normalize();
        for (const { 0: wrong, index } of text.matchAll(wrongPattern)) {
          const isPartOfRight = [...text.matchAll(rightPattern)].some(
            (match) =>
              match.index <= index && index + wrong.length <= match.index + match[0].length,
          );
          if (isPartOfRight) continue;
          const problem = `"${wrong}" departs from content/glossary.json; write "${right}"`;
          problems.push(new ContentError(file, problem, passage.line + lineAt(text, index) - 1));
        }
      }
    }
  }
  return problems;
}
