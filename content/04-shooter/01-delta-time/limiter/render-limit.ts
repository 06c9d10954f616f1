// Plays `updates` updates, `gapMs` apart, and counts those that draw.
// ko: `gapMs` 간격으로 `updates`번 갱신하면서 그린 횟수를 셉니다.
export function countDraws(gapMs: number, updates: number): number {
  let draws = 0;
  let waitedMs = 0;
  for (let update = 0; update < updates; update++) {
    waitedMs += gapMs;
    // TODO: this is meant to draw 60 times a second.
    // ko: TODO: 1초에 60번 그리려던 코드입니다.
    const frameMs = Math.trunc(1000 / 90);
    if (waitedMs >= frameMs) {
      draws++;
      waitedMs = 0;
    }
  }
  return draws;
}
