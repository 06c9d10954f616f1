import { type Node, parse } from 'acorn';
import { simple } from 'acorn-walk';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import { SceneFailure } from './failure';

interface ParseError {
  message: string;
  loc?: { line: number };
}

/** Only an `Error` knows where it came from, so any other value is noted as it is thrown. */
function markThrows(code: string, tree: Node): string {
  const output = new MagicString(code);
  const mark = (value?: Node): void => {
    if (!value || ['NewExpression', 'SpreadElement'].includes(value.type)) return;
    output.prependRight(value.start, ' $trace.thrown((').appendLeft(value.end, '))');
  };
  simple(tree, {
    ThrowStatement: ({ argument }) => mark(argument),
    CallExpression({ callee, arguments: [reason] }) {
      if (/^(Promise\.)?reject$/.test(code.slice(callee.start, callee.end))) mark(reason);
    },
  });
  return output.toString();
}

/** Turns one TypeScript file into a CommonJS module with every statement on its original line. */
export function compile(file: string, source: string): string {
  try {
    const { code } = transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    });
    // Sucrase lets through what only scopes reveal, such as a name declared twice.
    return markThrows(code, parse(code, { ecmaVersion: 'latest' }));
  } catch (error) {
    const { message, loc } = error as ParseError;
    const detail = message.replace(/ \(\d+:\d+\)$/, '');
    const lastLine = source.trimEnd().split('\n').length;
    const line = Math.min(loc?.line ?? 1, lastLine);
    throw new SceneFailure('error.syntax', { detail }, { file, line });
  }
}
