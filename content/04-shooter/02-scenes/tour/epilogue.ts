import { keys } from 'engine';
import { drawPlane } from '../../01-delta-time/flight/plane-art';
import { drawSea } from '../../01-delta-time/flight/sea';
import { drawBand, GOLD, MIST, WHITE, write } from './lettering';
import type { GameObject } from './scene-manager';
import { manager, session } from './session';

export class Epilogue implements GameObject {
  init(): void {
    session.bestScore = Math.max(session.bestScore, session.score);
  }

  frameMove(): void {
    if (keys.wasPressed('Enter')) manager.goTo('title');
  }

  render(): void {
    drawSea();
    drawBand(19, 38);
    if (session.won) write('MISSION CLEAR', 51, GOLD, 5);
    else write('GAME OVER', 51, WHITE, 5);
    drawPlane(session.plane, 30, 40);
    write(`SCORE ${session.score}`, 30, WHITE, 3);
    write(`BEST ${session.bestScore}`, 24, MIST);
    write({ en: 'Enter: fly again', ko: 'Enter: 다시 출격' }, 11, MIST);
  }
}
