export const FRAME_COUNT = 3;

// #region animation
export class Animation {
  // How many times the frame has changed.
  // ko: 프레임이 바뀐 횟수입니다.
  advances = 0;
  leftoverMs = 0;

  constructor(private readonly frameMs: number) {}

  frameMove(dt: number): void {
    const ms = this.leftoverMs + dt * 1000;
    this.advances += Math.floor(ms / this.frameMs);
    this.leftoverMs = ms % this.frameMs;
  }

  get frame(): number {
    return this.advances % FRAME_COUNT;
  }
}
// #endregion
