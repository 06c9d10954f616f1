import type { Place } from '../scene';

export const sourceUrl = (file: string): string => `scene:///${encodeURIComponent(file)}`;

/** The scene's own lines in a stack trace, innermost first. */
export function placesIn(stack: string): Place[] {
  return Array.from(stack.matchAll(/scene:\/\/\/([^:\s]+):(\d+)/g), ([, file, line]) => ({
    file: decodeURIComponent(file),
    line: Number(line),
  }));
}
