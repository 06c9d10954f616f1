import { idleStatements } from '../../scene/syntax/idle-statements';
import { type MovedLines, movedLines } from '../../scene/syntax/moved-lines';
import type { Program } from '../protocol';

/** Where the lines went, if the programs differ only in comments, spaces and types. */
export const movesBetween = (before: Program, after: Program): MovedLines | null =>
  movedLines(before.sources, after.sources);

/** Whether a line that only names a value is new since `before`, and so is still being typed. */
export const addsIdleStatement = (before: Program, { modules }: Program): boolean =>
  Object.entries(modules).some(([name, code]) => {
    const earlier = before.modules[name] ?? '';
    if (code === earlier) return false;
    const known = idleStatements(earlier);
    return idleStatements(code).some((statement) => !known.includes(statement));
  });
