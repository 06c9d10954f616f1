// For checks: a list's triangles, whatever their order and whichever corner
// each starts at. The direction round a triangle counts only if asked for.
export function triangleSet(
  indices: unknown,
  direction: 'counts' | 'ignored' = 'counts',
): unknown {
  if (!Array.isArray(indices)) return indices;
  const triangles: string[] = [];
  for (let slot = 0; slot < indices.length; slot += 3) {
    const corners = indices.slice(slot, slot + 3).map(Number);
    if (direction === 'ignored') corners.sort((a, b) => a - b);
    const first = corners.indexOf(Math.min(...corners));
    triangles.push(
      [...corners.slice(first), ...corners.slice(0, first)].join(' '),
    );
  }
  return triangles.sort();
}

export const TRIANGLES = { en: 'the triangles', ko: '삼각형 목록' };
