import { keys } from 'engine';
import { drawPlane } from '../../01-delta-time/flight/plane-art';
import { drawSea } from '../../01-delta-time/flight/sea';
import { drawBand, GOLD, MIST, WHITE, write } from './lettering';
import type { GameObject } from './scene-manager';
import { manager } from './session';

const SEA_UNITS_PER_SECOND = 2;

export class Title implements GameObject {
  private seconds = 0;

  init(): void {
    this.seconds = 0;
  }

  frameMove(dt: number): void {
    this.seconds += dt;
    if (keys.wasPressed('Enter')) manager.goTo('select');
  }

  render(): void {
    const sway = Math.sin(2 * this.seconds);
    drawSea(SEA_UNITS_PER_SECOND * this.seconds);
    drawBand(42, 20);
    write('CORAL', 56, GOLD, 7);
    write('SQUADRON', 47, WHITE, 5);
    drawPlane(0, 30, 31 + sway);
    drawPlane(1, 18, 24 - sway);
    drawPlane(2, 42, 24 - sway);
    write({ en: 'Press Enter', ko: 'Enter를 누르세요' }, 11, MIST);
  }
}
