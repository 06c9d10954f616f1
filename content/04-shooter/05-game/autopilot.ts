import { PLANES } from '../02-scenes/tour/planes';
import { steer, type Vector } from '../03-key-state/pilot/steering';
import { Battle } from './game/battle';
import type { Circle } from './game/bodies';

// Plays the game for the tests, with the arrows and Space alone.

export const STEPS_PER_SECOND = 120;
export const STEPS_PER_DECISION = 12;
const STICKS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
const FORESIGHT_SECONDS = [0.05, 0.1, 0.15, 0.2, 0.3, 0.4];

function threatsIn(battle: Battle, seconds: number): Circle[] {
  return [
    ...battle.pellets.map(({ x, y, radius, velocity }) => ({
      x: x + velocity.x * seconds,
      y: y + velocity.y * seconds,
      radius,
    })),
    ...battle.enemies.map(({ kind, startX, age, radius }) => ({
      ...kind.path(startX, age + seconds),
      radius,
    })),
  ];
}

function costOf(battle: Battle, stick: Vector): number {
  const { player, enemies, pickups } = battle;
  const [prey] = enemies
    .filter(({ y }) => y > player.y + 8 && y < 70)
    .sort((a, b) => b.radius - a.radius);
  const goal = pickups.find(({ y }) => y < 35) ?? { x: prey?.x ?? 30, y: 12 };
  let cost = 0;
  for (const seconds of FORESIGHT_SECONDS) {
    const place = { x: player.x, y: player.y };
    steer(
      place,
      stick,
      PLANES[player.kind].unitsPerSecond * Math.min(seconds, 0.2),
    );
    cost += Math.hypot(place.x - goal.x, place.y - goal.y);
    for (const { x, y, radius } of threatsIn(battle, seconds)) {
      const gap = Math.hypot(x - place.x, y - place.y) - radius;
      cost += 300 * Math.max(2.3 - gap, 0);
    }
  }
  return cost;
}

/** A whole battle, and where the stick pointed after each decision. */
export function autopilot(kind: number): { battle: Battle; sticks: Vector[] } {
  const battle = new Battle(kind);
  const sticks: Vector[] = [];
  while (!battle.outcome && battle.seconds < 200) {
    const costs = STICKS.map((stick) => costOf(battle, stick));
    const stick = STICKS[costs.indexOf(Math.min(...costs))];
    sticks.push(stick);
    for (let step = 0; step < STEPS_PER_DECISION; step++) {
      battle.step({ stick, fire: true, bomb: false }, 1 / STEPS_PER_SECOND);
    }
  }
  return { battle, sticks };
}
