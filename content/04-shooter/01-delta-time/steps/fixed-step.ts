// #region stepper
export class Stepper {
  // Time that has passed but has not been played yet.
  // ko: 이미 흘렀지만 아직 게임에 반영하지 않은 시간입니다.
  leftoverMs = 0;

  constructor(
    private readonly stepMs: number,
    private readonly longestGapMs: number,
  ) {}

  advance(gapMs: number, step: (ms: number) => void): void {
    this.leftoverMs += Math.min(gapMs, this.longestGapMs);
    while (this.leftoverMs >= this.stepMs) {
      step(this.stepMs);
      this.leftoverMs -= this.stepMs;
    }
  }
}
// #endregion
