// #region counter
export class FpsCounter {
  fps = 0;
  private frames = 0;
  private sinceMs = 0;

  // Call this once in every frame.
  // ko: 프레임마다 한 번씩 호출합니다.
  count(nowMs: number): void {
    this.frames++;
    if (nowMs - this.sinceMs >= 1000) {
      this.fps = this.frames;
      this.frames = 0;
      this.sinceMs = nowMs;
    }
  }
}
// #endregion
