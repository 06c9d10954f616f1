// Plays `updates` updates, `gapMs` apart, and counts those that draw.
// ko: `gapMs` 간격으로 `updates`번 갱신하면서 그린 횟수를 셉니다.
export function countDraws(gapMs: number, updates: number): number {
  let draws = 0;
  let waitedMs = 0;
  for (let update = 0; update < updates; update++) {
    waitedMs += gapMs;
    const frameMs = 1000 / 60;
    if (waitedMs >= frameMs) {
      draws++;
      waitedMs -= frameMs;
    }
  }
  return draws;
}
