import type { Vector } from '../../03-key-state/pilot/steering';
import {
  type Circle,
  degreesTo,
  type Shot,
  spread,
  velocityAt,
} from './bodies';

export type EnemyName = 'scout' | 'diver' | 'bomber' | 'boss';

interface EnemyKind {
  health: number;
  radius: number;
  score: number;
  reloadSeconds: number;
  // Where it is, `age` seconds after entering at `startX`.
  // ko: `startX`에서 등장하고 `age`초 뒤의 위치입니다.
  path(startX: number, age: number): Vector;
  // The directions of its next shots. `aim` points at the player.
  // ko: 다음에 쏠 탄의 방향입니다. `aim`은 플레이어 쪽을 가리킵니다.
  volley(aim: number, enemy: Enemy): number[];
}

const PELLET_UNITS_PER_SECOND = 19;
// Enemies lower than this hold fire: there would be no time to dodge.
// ko: 이보다 낮은 적은 쏘지 않습니다. 피할 시간이 없기 때문입니다.
const LOWEST_FIRING_Y = 28;

export const ENEMIES: Record<EnemyName, EnemyKind> = {
  // #region scout
  // Weaves down the window, and fires single shots.
  // ko: 좌우로 흔들리며 내려오고, 한 발씩 쏩니다.
  scout: {
    health: 2,
    radius: 2.4,
    score: 100,
    reloadSeconds: 1.7,
    path: (startX, age) => ({
      x: startX + 7 * Math.sin(2 * age),
      y: 75 - 15 * age,
    }),
    volley: (aim) => [aim],
  },
  // #endregion
  // Gathers speed, and curves towards the other side.
  // ko: 점점 빨라지면서 반대쪽으로 휘어 내려옵니다.
  diver: {
    health: 1,
    radius: 2.4,
    score: 150,
    reloadSeconds: Infinity,
    path: (startX, age) => ({
      x: startX + (30 - startX) * 0.3 * age ** 2,
      y: 75 - 14 * age - 6 * age ** 2,
    }),
    volley: () => [],
  },
  // Lingers at y = 54 around its fourth second. It carries a power-up.
  // ko: 4초 무렵 y = 54에 머뭅니다. 파워업을 싣고 있습니다.
  bomber: {
    health: 24,
    radius: 4.4,
    score: 1000,
    reloadSeconds: 1.3,
    path: (startX, age) => ({ x: startX, y: 54 - 0.33 * (age - 4) ** 3 }),
    volley: (aim) => spread(3, 20, aim),
  },
  // Settles at y = 54 and sways. It grows fiercer as it is damaged.
  // ko: y = 54에 자리 잡고 좌우로 움직입니다. 체력이 줄수록 사나워집니다.
  boss: {
    health: 520,
    radius: 8,
    score: 10_000,
    reloadSeconds: 0.45,
    path: (startX, age) => ({
      x: startX + 15 * Math.sin(0.6 * age),
      y: 54 + 26 * Math.exp(-age),
    }),
    volley(aim, { healthShare, volleys }) {
      const ring = spread(18, 20, 7 * volleys);
      const even = volleys % 2 === 0;
      if (healthShare > 2 / 3) return even ? spread(5, 16, aim) : [];
      if (healthShare > 1 / 3) return even ? ring : [aim];
      return even ? ring : spread(3, 14, aim);
    },
  },
};

export class Enemy implements Circle {
  readonly kind: EnemyKind;
  readonly radius: number;
  x = 0;
  y = 0;
  health: number;
  volleys = 0;
  age = 0;

  constructor(
    readonly name: EnemyName,
    readonly startX: number,
  ) {
    this.kind = ENEMIES[name];
    this.radius = this.kind.radius;
    this.health = this.kind.health;
    this.frameMove(0);
  }

  get healthShare(): number {
    return Math.max(this.health, 0) / this.kind.health;
  }

  frameMove(dt: number): void {
    this.age += dt;
    const { x, y } = this.kind.path(this.startX, this.age);
    this.x = x;
    this.y = y;
  }

  fireAt(target: Vector): Shot[] {
    if (this.age < (this.volleys + 1) * this.kind.reloadSeconds) return [];
    this.volleys++;
    if (this.y < LOWEST_FIRING_Y) return [];
    return this.kind.volley(degreesTo(this, target), this).map((degrees) => ({
      x: this.x,
      y: this.y,
      radius: 0.6,
      velocity: velocityAt(degrees, PELLET_UNITS_PER_SECOND),
      damage: 1,
    }));
  }
}
