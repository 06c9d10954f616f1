import { PLANES } from '../../02-scenes/tour/planes';
import { steer, type Vector } from '../../03-key-state/pilot/steering';
import { type Circle, type Shot, spread, velocityAt } from './bodies';

// In the order of PLANES. Each power-up adds a barrel.
// ko: PLANES와 같은 순서입니다. 파워업 하나마다 총구가 하나 늘어납니다.
const GUNS = [
  { barrels: 2, gapUnits: 1.4, gapDegrees: 0, damage: 1, reloadSeconds: 0.15 },
  { barrels: 3, gapUnits: 0.6, gapDegrees: 7, damage: 1, reloadSeconds: 0.16 },
  { barrels: 1, gapUnits: 2.6, gapDegrees: 0, damage: 4, reloadSeconds: 0.4 },
];
const SHOT_UNITS_PER_SECOND = 70;
const NOSE_UNITS = 3;
const SHIELD_SECONDS = 2.5;
const BOMBS_PER_LIFE = 2;
export const MAX_POWER = 2;

export class Player implements Circle {
  // Only the cockpit can be hit.
  // ko: 맞았는지는 조종석으로만 판정합니다.
  readonly radius = 0.8;
  x = 0;
  y = 0;
  lives: number;
  power = 0;
  bombs = 0;
  shieldSeconds = 0;
  private reloadSeconds = 0;

  // #region lives
  constructor(readonly kind: number) {
    this.lives = PLANES[kind].lives;
  }

  // Runs at the start of every life.
  // ko: 목숨 하나를 시작할 때마다 실행합니다.
  init(): void {
    this.x = 30;
    this.y = 10;
    this.bombs = BOMBS_PER_LIFE;
    this.shieldSeconds = SHIELD_SECONDS;
  }
  // #endregion

  fly(stick: Vector, dt: number): void {
    steer(this, stick, PLANES[this.kind].unitsPerSecond * dt);
    this.shieldSeconds -= dt;
    if (this.reloadSeconds > 0) this.reloadSeconds -= dt;
  }

  // The new shots: none while the gun is reloading.
  // ko: 새로 쏜 탄입니다. 재장전 중에는 없습니다.
  fire(): Shot[] {
    if (this.reloadSeconds > 0) return [];
    const gun = GUNS[this.kind];
    this.reloadSeconds += gun.reloadSeconds;
    return spread(gun.barrels + this.power, 1).map((side) => ({
      x: this.x + side * gun.gapUnits,
      y: this.y + NOSE_UNITS,
      radius: gun.damage > 1 ? 1.2 : 0.5,
      velocity: velocityAt(90 - side * gun.gapDegrees, SHOT_UNITS_PER_SECOND),
      damage: gun.damage,
    }));
  }
}
