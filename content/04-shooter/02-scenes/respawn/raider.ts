import { drawPlane } from '../../01-delta-time/flight/plane-art';
import { GOLD, write } from '../tour/lettering';
import type { GameObject } from '../tour/scene-manager';

export class Raider implements GameObject {
  y: number;
  unitsPerSecond: number;
  sorties: number;

  // TODO: the first sortie works, and no later one does.
  // ko: TODO: 첫 출격만 제대로 되고 그다음부터는 되지 않습니다.
  constructor(readonly x: number) {
    this.y = 0;
    this.unitsPerSecond = 10;
    this.sorties = 1;
  }

  init(): void {}

  frameMove(dt: number): void {
    const speedGainPerSecond = 20;
    this.unitsPerSecond += speedGainPerSecond * dt;
    this.y += this.unitsPerSecond * dt;
  }

  render(): void {
    drawPlane(2, this.x, this.y);
    write(`SORTIE ${this.sorties}`, 64, GOLD);
  }
}
