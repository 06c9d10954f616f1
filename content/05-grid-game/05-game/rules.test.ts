import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededStream } from '@/lib/engine/random';
import { createWalker, isOnCrossing } from '../04-movement/walk/walker';
import { createEnemies, moveEnemies } from './play/enemies';
import { createHourglass, tickHourglass } from './play/hourglass';
import { enemyCount, firstStage, nextStage } from './play/progress';
import { createGame, tick } from './play/rules';

const RIGHT = [1, 0];
const lowest = () => 0;
const highest = () => 0.999999;
const playing = (changes, step = 5) => ({
  ...createGame(step, highest),
  phase: 'playing',
  ...changes,
});
const run = (game, ticks) =>
  Array.from({ length: ticks }, () => tick(game, null, highest)).flat();

test('a game starts at (0, 0) with five lives and one enemy, and waits for an arrow', () => {
  const game = createGame(5, lowest);
  run(game, 2000);
  expect(game).toMatchObject({
    phase: 'ready',
    lives: 5,
    player: { fineX: 0, fineY: 0 },
    enemies: [{ fineX: 300, fineY: 0 }],
    hourglass: { state: 'hidden', counter: 0 },
  });
  tick(game, RIGHT, lowest);
  expect(game).toMatchObject({ phase: 'playing', player: { fineX: 5 } });
});

describe('progress', () => {
  test('there are stage x level enemies, and never more than nine', () => {
    const progress = firstStage();
    const counts = Array.from({ length: 12 }, () => {
      const count = enemyCount(progress);
      nextStage(progress);
      return count;
    });
    expect(counts).toEqual([1, 2, 3, 2, 4, 6, 3, 6, 9, 3, 6, 9]);
  });

  test('each level after the third returns a life, up to five', () => {
    const progress = { ...firstStage(), lives: 3 };
    const levels = Array.from({ length: 5 }, () => {
      for (let stage = 0; stage < 3; stage++) nextStage(progress);
      return [progress.shownLevel, progress.level, progress.lives];
    });
    expect(levels).toEqual([
      [2, 2, 3],
      [3, 3, 3],
      [4, 3, 4],
      [5, 3, 5],
      [6, 3, 5],
    ]);
  });

  test('the last edge clears the stage, and the next has an empty grid', () => {
    const game = playing();
    for (const column of [...game.grid.horizontal, ...game.grid.vertical])
      column.fill(true);
    game.grid.horizontal[0][0] = false;
    expect(tick(game, RIGHT, highest)).toEqual(['complete']);
    run(game, 300);
    expect(game).toMatchObject({ phase: 'ready', stage: 2, closedCells: 0 });
    expect(game.enemies).toHaveLength(2);
    expect(Object.values(game.grid).flat(2)).not.toContain(true);
  });
});

describe('enemies', () => {
  test('start at x 5 to 10 and y 0 to 10', () => {
    expect(createEnemies(1, lowest)).toMatchObject([{ x: 5, y: 0 }]);
    expect(createEnemies(1, highest)).toMatchObject([{ x: 10, y: 10 }]);
  });

  test.each([
    [1, 20],
    [2, 30],
    [3, 60],
  ])('at level %i move %i pixels in 12 ticks', (level, pixels) => {
    const game = playing({ level });
    run(game, 12);
    expect(game.enemies[0]).toMatchObject({ fineX: 600 - pixels, fineY: 400 });
  });

  test('keep to the edges, and one of them reaches a player who stands still', () => {
    const crossing = fc.integer({ min: 0, max: 10 });
    const property = fc.property(
      fc.integer(),
      fc.integer({ min: 1, max: 9 }),
      crossing,
      crossing,
      (seed, count, x, y) => {
        const enemies = createEnemies(count, seededStream(seed));
        for (let step = 0; step < 300; step++) {
          moveEnemies(enemies, { x, y }, 5);
          if (enemies.some((e) => e.fineX === x * 60 && e.fineY === y * 40))
            return true;
          if (enemies.some((e) => e.fineX % 60 !== 0 && e.fineY % 40 !== 0))
            return false;
        }
        return false;
      },
    );
    fc.assert(property, { seed: 21 });
  });

  test.each([1, 2, 4, 5, 10, 20])(
    'cannot be passed through with step %i',
    (step) => {
      for (const x of [3, 4]) {
        const game = playing({ level: 3, enemies: [createWalker(x, 0)] }, step);
        for (let i = 0; i < 240 / step && game.lives === 5; i++)
          tick(game, RIGHT, highest);
        expect(game.lives).toBe(4);
        expect(game.player.fineX).toBeLessThanOrEqual(game.enemies[0].fineX);
      }
    },
  );

  test('take one life however many touch, and the edges stay walked', () => {
    const game = playing({ enemies: [createWalker(1, 0), createWalker(1, 0)] });
    tick(game, RIGHT, highest);
    expect(run(game, 200)).toEqual(['death']);
    expect(game).toMatchObject({
      phase: 'ready',
      lives: 4,
      player: { fineX: 0 },
      enemies: [{ x: 10, y: 10 }],
    });
    expect(game.grid.horizontal[0][0]).toBe(true);
  });

  test('go round a cell rather than turn back', () => {
    const enemies = [createWalker(5, 5)];
    const route = [9, 4, 4, 4].map((x) => {
      do moveEnemies(enemies, { x, y: 5 }, 20);
      while (!isOnCrossing(enemies[0]));
      return [enemies[0].x, enemies[0].y];
    });
    expect(route).toEqual([
      [6, 5],
      [6, 4],
      [5, 4],
      [4, 4],
    ]);
  });

  test('that start on one crossing leave it by different edges', () => {
    const enemies = [0, 1, 2].map(() => createWalker(5, 5));
    moveEnemies(enemies, { x: 0, y: 0 }, 5);
    expect(new Set(enemies.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
  });

  test('end the game with the last life', () => {
    const game = playing({ lives: 1 });
    expect(run(game, 2000)).toEqual(['death']);
    tick(game, RIGHT, highest);
    expect(game).toMatchObject({ phase: 'over', lives: 0, player: { x: 0 } });
  });
});

describe('the hourglass', () => {
  function ticksUntilChange(hourglass, level, random = lowest) {
    const { state } = hourglass;
    let ticks = 0;
    for (; hourglass.state === state && ticks < 9999; ticks++)
      tickHourglass(hourglass, level, 5, random);
    return ticks;
  }

  test.each([
    [1, 1201],
    [2, 601],
    [3, 401],
  ])('at level %i comes and goes every %i ticks', (level, ticks) => {
    const hourglass = createHourglass();
    expect(ticksUntilChange(hourglass, level)).toBe(ticks);
    expect(hourglass).toMatchObject({ state: 'shown', x: 1, y: 0 });
    expect(ticksUntilChange(hourglass, level)).toBe(ticks);
    expect(hourglass.state).toBe('hidden');
    ticksUntilChange(hourglass, level, highest);
    expect(hourglass).toMatchObject({ state: 'shown', x: 10, y: 10 });
  });

  test.each([
    [1, 201],
    [2, 301],
    [3, 401],
  ])('at level %i freezes enemies for %i ticks', (level, ticks) => {
    const game = playing({
      level,
      hourglass: { state: 'shown', counter: 0, x: 1, y: 0 },
    });
    tick(game, RIGHT, highest);
    expect(run(game, 11)).toEqual(['freeze']);
    const frozen = structuredClone(game.enemies);
    run(game, ticks - 1);
    expect(game.hourglass.state).toBe('taken');
    run(game, 1);
    expect(game.hourglass.state).toBe('hidden');
    expect(game.enemies).toEqual(frozen);
    run(game, 3);
    expect(game.enemies).not.toEqual(frozen);
  });
});
