import { drawPlane } from '../../01-delta-time/flight/plane-art';
import { drawSea } from '../../01-delta-time/flight/sea';
import { WORLD_HEIGHT } from '../../01-delta-time/flight/world';
import { write } from './lettering';
import { PLANES } from './planes';
import type { GameObject } from './scene-manager';
import { manager, session } from './session';

// For now, playing is one flight across the window.
// ko: 지금은 창을 한 번 가로질러 나는 것이 플레이의 전부입니다.
export class Play implements GameObject {
  private planeY = 0;

  init(): void {
    this.planeY = 0;
  }

  frameMove(dt: number): void {
    this.planeY += PLANES[session.plane].unitsPerSecond * dt;
    if (this.planeY > WORLD_HEIGHT) manager.goTo('epilogue');
  }

  render(): void {
    drawSea();
    drawPlane(session.plane, 30, this.planeY);
    write({ en: 'Test flight', ko: '시험 비행' }, 64);
  }

  destroy(): void {
    session.score = Math.floor(this.planeY);
    session.won = true;
  }
}
