import { drawPlane } from '../../01-delta-time/flight/plane-art';
import { GOLD, write } from '../tour/lettering';
import type { GameObject } from '../tour/scene-manager';

export class Raider implements GameObject {
  y = 0;
  unitsPerSecond = 0;
  sorties = 0;

  constructor(readonly x: number) {}

  init(): void {
    this.y = 0;
    this.unitsPerSecond = 10;
    this.sorties++;
  }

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
