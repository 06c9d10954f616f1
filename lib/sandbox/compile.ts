import { parse } from 'acorn';
import { transform } from 'sucrase';
import { SceneFailure } from './failure';

interface ParseError {
  message: string;
  loc?: { line: number };
}

/** Turns one TypeScript file into a CommonJS module with every statement on its original line. */
export function compile(file: string, source: string): string {
  try {
    const { code } = transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    });
    // Sucrase lets through what only scopes reveal, such as a name declared twice.
    parse(code, { ecmaVersion: 'latest' });
    return code;
  } catch (error) {
    const { message, loc } = error as ParseError;
    const detail = message.replace(/ \(\d+:\d+\)$/, '');
    const lastLine = source.trimEnd().split('\n').length;
    const line = Math.min(loc?.line ?? 1, lastLine);
    throw new SceneFailure('error.syntax', { detail }, { file, line });
  }
}
