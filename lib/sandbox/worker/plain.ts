import { SceneFailure } from '../failure';

const MAX_VALUES = 2_000_000;
const MAX_DEPTH = 12;

/** A returned value as numbers, texts, arrays and plain objects, which is all that a check sees. */
export function plain(root: unknown): unknown {
  let left = MAX_VALUES;
  function convert(value: unknown, depth: number): unknown {
    if (--left < 0) throw new SceneFailure('error.value-too-large');
    if (typeof value === 'function' || typeof value === 'symbol') return typeof value;
    if (typeof value !== 'object' || value === null) return value;
    if (depth === MAX_DEPTH) return '…';
    const inner = (item: unknown): unknown => convert(item, depth + 1);
    if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, inner);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)]));
  }
  return convert(root, 0);
}
