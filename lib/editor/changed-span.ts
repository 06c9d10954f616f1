/** The one replacement, in whole lines so that no surrogate pair is split, from `old` to `text`. */
export function changedSpan(old: string, text: string) {
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start++;
  let tail = 0;
  while (tail < shorter - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const from = old.slice(0, start).lastIndexOf('\n') + 1;
  const lineEnd = old.indexOf('\n', old.length - tail);
  const to = lineEnd < 0 ? old.length : lineEnd;
  return { from, to, insert: text.slice(from, text.length - (old.length - to)) };
}
