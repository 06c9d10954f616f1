import { diffArrays } from 'diff';

/** Line numbers from 1, or null on the side that has no such line. */
export interface DiffRow {
  before: number | null;
  after: number | null;
}

export interface DiffBlock {
  /** `folded` is an unchanged run far from any change. */
  kind: 'same' | 'changed' | 'folded';
  rows: DiffRow[];
}

const CONTEXT_LINES = 3;
const SHORTEST_FOLD = 4;
/** Past this many differing lines the search is too slow, and the texts count as all different. */
const MAX_EDIT_LENGTH = 2000;

function fold(rows: DiffRow[], first: boolean, last: boolean): DiffBlock[] {
  const start = first ? 0 : CONTEXT_LINES;
  const end = rows.length - (last ? 0 : CONTEXT_LINES);
  if (end - start < SHORTEST_FOLD) return [{ kind: 'same', rows }];
  const blocks: DiffBlock[] = [
    { kind: 'same', rows: rows.slice(0, start) },
    { kind: 'folded', rows: rows.slice(start, end) },
    { kind: 'same', rows: rows.slice(end) },
  ];
  return blocks.filter((block) => block.rows.length > 0);
}

/** Pairs the lines of two texts for showing side by side. */
export function lineDiff(before: string, after: string): DiffBlock[] {
  const [left, right] = [before, after].map((text) => text.replace(/\n$/, '').split('\n'));
  const parts = diffArrays(left, right, { maxEditLength: MAX_EDIT_LENGTH }) ?? [
    { removed: true, added: false, count: left.length },
    { removed: false, added: true, count: right.length },
  ];
  const runs: { changed: boolean; before: number; after: number }[] = [];
  for (const { added, removed, count } of parts) {
    const changed = added || removed;
    if (runs.at(-1)?.changed !== changed) runs.push({ changed, before: 0, after: 0 });
    const run = runs[runs.length - 1];
    if (!added) run.before += count;
    if (!removed) run.after += count;
  }
  const next = { before: 1, after: 1 };
  return runs.flatMap((run, index): DiffBlock[] => {
    const rows = Array.from({ length: Math.max(run.before, run.after) }, (_, row) => ({
      before: row < run.before ? next.before++ : null,
      after: row < run.after ? next.after++ : null,
    }));
    if (run.changed) return [{ kind: 'changed', rows }];
    return fold(rows, index === 0, index === runs.length - 1);
  });
}
