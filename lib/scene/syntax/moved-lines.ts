import { parse, type Token } from 'acorn';
import { tokenize } from '../../engine/glsl/tokens';
import { compile } from '../compile';
import { isShaderFile, type SourceFiles } from '../scene';

/** The tokens of each line that has any, by the line's number. */
type CodeLines = Map<number, string[]>;

function codeLines(file: string, source: string): CodeLines {
  const lines: CodeLines = new Map();
  const add = (line: number, text: string): void => {
    if (!lines.get(line)?.push(text)) lines.set(line, [text]);
  };
  if (isShaderFile(file)) {
    // In a directive, a space before a token can matter.
    for (const { line, text, start, directive } of tokenize(source))
      add(line, directive ? `#${source[start - 1] === ' '}${text}` : text);
  } else {
    compile(file, source, (code) => {
      const onToken = ({ loc, start, end }: Token): void => {
        if (loc && end > start) add(loc.start.line, code.slice(start, end));
      };
      parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true, onToken });
      return code;
    });
  }
  return lines;
}

/** Gives the number that a line of a file has now. */
export type MovedLines = (file: string, line: number) => number;

/**
 * Where the lines went, if only comments, spaces, blank lines and types were changed. Null for any
 * other change. Both versions must compile.
 */
export function movedLines(before: SourceFiles, after: SourceFiles): MovedLines | null {
  if (Object.keys(before).join() !== Object.keys(after).join()) return null;
  const moves = new Map<string, { from: number[]; to: number[] }>();
  for (const [file, code] of Object.entries(after)) {
    if (code === before[file]) continue;
    const [from, to] = [codeLines(file, before[file]), codeLines(file, code)];
    if (JSON.stringify([...from.values()]) !== JSON.stringify([...to.values()])) return null;
    moves.set(file, { from: [...from.keys()], to: [...to.keys()] });
  }
  return (file, line) => {
    const { from = [], to = [] } = moves.get(file) ?? {};
    // A line inside a template string moves with the string's first.
    const index = from.findLastIndex((start) => start <= line);
    return index < 0 ? line : line + to[index] - from[index];
  };
}
