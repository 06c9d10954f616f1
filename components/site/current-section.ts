/** A heading above this share of the window's height has been reached. */
const READING_LINE = 0.25;

/** The position among `ids` of the section being read, or -1 before the first. */
export function currentSection(ids: string[]): number {
  const tops = ids.map(
    (id) => document.getElementById(id)?.getBoundingClientRect().top ?? Infinity,
  );
  // The last sections of a page may be too short to scroll up to the reading line.
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  if (atEnd) {
    const target = ids.indexOf(document.querySelector(':target')?.id ?? '');
    if (target >= 0 && tops[target] >= 0) return target;
  }
  return tops.findLastIndex((top) => top <= innerHeight * (atEnd ? 1 : READING_LINE));
}
