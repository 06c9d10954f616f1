// #region class
export class Ball {
  x: number;
  y: number;
  speedY = 0;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  fall(gravity: number, seconds: number): void {
    this.speedY -= gravity * seconds;
    this.y += this.speedY * seconds;
    if (this.y < 0) {
      this.y = 0;
      this.speedY = Math.abs(this.speedY);
    }
  }
}
// #endregion
