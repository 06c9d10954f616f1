import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autopilot } from './autopilot';
import { Battle } from './game/battle';
import { touches } from './game/bodies';
import { Enemy } from './game/enemies';

const IDLE = { stick: { x: 0, y: 0 }, fire: false, bomb: false };

function run(battle, seconds, controls = {}) {
  for (let step = 0; step < Math.round(seconds * 120); step++) {
    battle.step({ ...IDLE, ...controls }, 1 / 120);
  }
}

const shotAt = ({ x, y }) => ({
  x,
  y,
  radius: 0.6,
  velocity: { x: 0, y: 0 },
  damage: 1,
});

test('circles touch up to the sum of their radii', () => {
  const a = { x: 0, y: 0, radius: 2 };
  expect(touches(a, { x: 3, y: 4, radius: 3 })).toBe(true);
  expect(touches(a, { x: 3, y: 4, radius: 2.99 })).toBe(false);
  const number = fc.integer({ min: 0, max: 20 });
  const circle = fc.record({ x: number, y: number, radius: number });
  fc.assert(
    fc.property(circle, circle, (p, q) => {
      const gap = Math.hypot(p.x - q.x, p.y - q.y) - p.radius - q.radius;
      expect(touches(p, q)).toBe(gap < 1e-9);
    }),
    { seed: 4 },
  );
});

test.each([0, 1, 2])(
  'plane %i can win without a bomb, and loses if left alone',
  (kind) => {
    expect(autopilot(kind).battle.outcome).toBe('won');
    const battle = new Battle(kind);
    run(battle, 60);
    expect([battle.outcome, battle.player.lives]).toEqual(['lost', 0]);
  },
);

test('two pellets at once cost one life, and the shield then lasts 2.5 s', () => {
  const battle = new Battle(0, []);
  run(battle, 3);
  battle.pellets.push(shotAt(battle.player), shotAt(battle.player));
  run(battle, 2.4);
  expect(battle.player.lives).toBe(2);
  run(battle, 0.2);
  expect(battle.player.lives).toBe(1);
});

test('a shot hurts one enemy once, and a kill scores once', () => {
  const battle = new Battle(0, []);
  const enemies = [new Enemy('diver', 30), new Enemy('diver', 30)];
  for (const enemy of enemies) enemy.frameMove(1);
  battle.enemies.push(...enemies);
  battle.shots.push(shotAt(enemies[0]));
  run(battle, 0.1);
  expect([battle.score, battle.enemies.length, battle.shots.length]).toEqual([
    150, 1, 0,
  ]);
});

test('a bomb clears the pellets and downs a bomber, whose pickup adds a barrel', () => {
  const battle = new Battle(0, [{ second: 0, name: 'bomber', x: 30 }]);
  run(battle, 2);
  expect(battle.pellets).toHaveLength(3);
  run(battle, 1 / 120, { bomb: true });
  expect([battle.pellets.length, battle.player.bombs, battle.score]).toEqual([
    0, 1, 1000,
  ]);
  run(battle, 5);
  run(battle, 1 / 120, { fire: true });
  expect([battle.shots.length, battle.score]).toEqual([3, 1500]);
});

test('bombs run out', () => {
  const battle = new Battle(0, [{ second: 0, name: 'boss', x: 30 }]);
  run(battle, 0.1, { bomb: true });
  expect([battle.player.bombs, battle.enemies[0].health]).toEqual([
    0,
    520 - 2 * 24,
  ]);
});
