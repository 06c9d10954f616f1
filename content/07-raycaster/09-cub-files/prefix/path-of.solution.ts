// The path that a line gives for `name`, or null if it gives none.
// ko: 이 줄이 `name`에 주는 경로입니다. 그런 줄이 아니면 null입니다.
export function pathOf(line: string, name: string): string | null {
  const text = line.trim();
  if (!text.startsWith(name)) return null;
  const next = text[name.length];
  if (next !== ' ' && next !== '\t') return null;
  return text.slice(name.length).trim();
}
