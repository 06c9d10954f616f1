import { readout } from 'engine';
import type { GameObject } from '../../02-scenes/tour/scene-manager';
import { manager, session } from '../../02-scenes/tour/session';
import { readControls } from '../../03-key-state/pilot/controls';
import { Animation } from '../../04-mask-animation/squadron/animation';
import { Battle } from './battle';
import { drawBattle } from './battle-view';
import { playSound } from './sounds';

// Long enough to watch the last explosion.
// ko: 마지막 폭발을 지켜볼 만큼의 시간입니다.
const ENDING_SECONDS = 2;

export class Play implements GameObject {
  private readonly animation = new Animation(100);
  private battle = new Battle(0);
  private endingSeconds = 0;

  // #region play
  init(): void {
    this.battle = new Battle(session.plane);
    this.endingSeconds = 0;
  }

  frameMove(dt: number): void {
    this.animation.frameMove(dt);
    this.battle.step(readControls(), dt);
    for (const sound of this.battle.sounds) playSound(sound);
    if (this.battle.outcome) this.endingSeconds += dt;
    if (this.endingSeconds > ENDING_SECONDS) manager.goTo('epilogue');
  }

  destroy(): void {
    session.score = this.battle.score;
    session.won = this.battle.outcome === 'won';
  }
  // #endregion

  render(): void {
    drawBattle(this.battle, this.animation.frame);
    readout({ en: 'Lives', ko: '목숨' }, this.battle.player.lives);
    readout({ en: 'Score', ko: '점수' }, this.battle.score);
  }
}
