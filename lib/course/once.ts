/**
 * Remembers what `read` gave for each set of arguments, during `next build` alone. Every page asks
 * for the same things, and content/ stands still then, as it does not for `next dev` or a test.
 */
export function onceInABuild<Given extends unknown[], Result>(
  read: (...given: Given) => Result,
): (...given: Given) => Result {
  if (process.env.NEXT_PHASE !== 'phase-production-build') return read;
  const known = new Map<string, Result>();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!known.has(key)) known.set(key, read(...given));
    return known.get(key) as Result;
  };
}
