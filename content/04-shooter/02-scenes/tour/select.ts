import { keys } from 'engine';
import { drawPlane } from '../../01-delta-time/flight/plane-art';
import { drawSea } from '../../01-delta-time/flight/sea';
import { drawBand, GOLD, MIST, WHITE, write } from './lettering';
import { PLANES } from './planes';
import type { GameObject } from './scene-manager';
import { manager, session } from './session';

export class Select implements GameObject {
  frameMove(): void {
    const count = PLANES.length;
    if (keys.wasPressed('ArrowRight')) session.plane += 1;
    // Adding count - 1 steps back without going below 0.
    // ko: count - 1을 더하면 음수가 되지 않으면서 한 칸 뒤로 갑니다.
    if (keys.wasPressed('ArrowLeft')) session.plane += count - 1;
    session.plane %= count;
    if (keys.wasPressed('Enter')) manager.goTo('play');
  }

  render(): void {
    drawSea();
    drawBand(17, 36);
    write({ en: 'Choose your plane', ko: '기체를 고르세요' }, 59, WHITE, 3);
    PLANES.forEach(({ name }, kind) => {
      const chosen = kind === session.plane;
      const x = 12 + 18 * kind;
      drawPlane(kind, x, chosen ? 46 : 44);
      write(name, 37, chosen ? GOLD : MIST, 2, x);
      if (chosen) write('^', 32.5, GOLD, 3, x);
    });
    const { about, unitsPerSecond, lives } = PLANES[session.plane];
    write(about, 27);
    write(`SPEED ${unitsPerSecond}   LIVES ${lives}`, 22, MIST);
    write({ en: 'Left, Right, Enter', ko: '좌우 화살표, Enter' }, 11, MIST);
  }
}
