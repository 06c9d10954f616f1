// The path that a line gives for `name`, or null if it gives none.
// ko: 이 줄이 `name`에 주는 경로입니다. 그런 줄이 아니면 null입니다.
export function pathOf(line: string, name: string): string | null {
  // TODO: this takes lines that it should not, and spoils others.
  // ko: TODO: 받으면 안 되는 줄을 받고, 어떤 줄은 망가뜨립니다.
  if (!line.startsWith(name)) return null;
  return line.split(' ')[1] ?? null;
}
