const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const asList = (value: unknown): unknown[] | null =>
  Array.isArray(value) ? value : ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : null;

export interface Difference {
  /** Such as `[3].x`; empty for the values themselves. */
  path: string;
  actual: unknown;
  expected: unknown;
}

/** The first place where `actual` departs from `expected`. Only `expected` sets how far it looks. */
export function firstDifference(
  actual: unknown,
  expected: unknown,
  tolerance: number,
  path = '',
): Difference | null {
  const here = { path, actual, expected };
  if (typeof expected === 'number' && typeof actual === 'number') {
    return Object.is(actual, expected) || Math.abs(actual - expected) <= tolerance ? null : here;
  }
  if (!isObject(expected) || !isObject(actual)) return actual === expected ? null : here;
  const expectedList = asList(expected);
  const actualList = asList(actual);
  if (expectedList && !actualList) return here;
  if (expectedList && actualList && expectedList.length !== actualList.length) {
    return { path: `${path}.length`, actual: actualList.length, expected: expectedList.length };
  }
  for (const key of Object.keys(expected)) {
    const inner = `${path}${expectedList ? `[${key}]` : `.${key}`}`;
    const found = firstDifference(actual[key], expected[key], tolerance, inner);
    if (found) return found;
  }
  return null;
}

const MAX_SHOWN_PARTS = 60;

/** A value as code, cut short whatever its size, and safe on one that contains itself. */
export function showValue(root: unknown): string {
  let left = MAX_SHOWN_PARTS;
  function parts<T>(items: T[], showItem: (item: T) => string): string {
    const shown: string[] = [];
    while (shown.length < items.length && left > 0) shown.push(showItem(items[shown.length]));
    return [...shown, ...(shown.length < items.length ? ['…'] : [])].join(', ');
  }
  function show(value: unknown): string {
    left--;
    if (typeof value === 'number') return String(Number(value.toFixed(6)));
    if (typeof value === 'string') return JSON.stringify(value.slice(0, 200));
    if (!isObject(value)) return String(value).slice(0, 200);
    const list = asList(value);
    if (list) return `[${parts(list, show)}]`;
    return `{ ${parts(Object.keys(value), (key) => `${key.slice(0, 40)}: ${show(value[key])}`)} }`;
  }
  return show(root);
}
