import { expect, test } from 'vitest';
import { seededStream } from '@/lib/engine/random';
import { frameMs } from './holding/hold';
import { FpsCounter } from './plot/fps-counter';
import { Round } from './starfall/star-rules';

test('waiting for more than 33 whole milliseconds takes 34', () => {
  expect(frameMs(10, 'over')).toBe(34);
  expect(frameMs(10, 'reach')).toBe(33);
  expect(frameMs(10, 'sleep')).toBe(33);
  expect(frameMs(50, 'sleep')).toBe(50);
});

test('the counter changes once in 1000 ms', () => {
  const counter = new FpsCounter();
  for (let ms = 20; ms < 1000; ms += 20) counter.count(ms);
  expect(counter.fps).toBe(0);
  for (let ms = 1000; ms < 2000; ms += 40) counter.count(ms);
  expect(counter.fps).toBe(50);
  counter.count(2000);
  expect(counter.fps).toBe(25);
});

function playRound(seed, steer) {
  const [round, random, outcomes] = [new Round(), seededStream(seed), []];
  while (!round.isOver()) outcomes.push(...round.advance(steer(round), random));
  return { round, outcomes };
}

function followStars({ things, basketX }) {
  const star = things.find(({ kind }) => kind === 'star');
  return star ? Math.sign(star.x - basketX) : 0;
}

test('every star can be caught without touching a rock', () => {
  for (let seed = 1; seed <= 50; seed++) {
    const { round, outcomes } = playRound(seed, followStars);
    expect(outcomes).not.toContain('miss');
    expect(round).toMatchObject({ lives: 3, turn: 1818 });
  }
});

test('standing still never wins silver', () => {
  for (let seed = 1; seed <= 50; seed++) {
    expect(playRound(seed, () => 0).round.score).toBeLessThan(5000);
  }
});

function land(round, kind, distance) {
  round.things = [{ kind, x: round.basketX + distance, y: 19 }];
  return round.advance(0, () => 0.99);
}

test('five stars in a row double the points, until one is missed', () => {
  const round = new Round();
  for (let i = 0; i < 6; i++) land(round, 'star', 4);
  expect(round.score).toBe(70);
  land(round, 'gem', -4);
  expect(round.score).toBe(150);
  expect(land(round, 'star', 5)).toEqual(['miss']);
  land(round, 'star', 0);
  expect(round.score).toBe(160);
});

test('two rocks in quick succession cost one life', () => {
  const round = new Round();
  land(round, 'rock', 0);
  land(round, 'rock', 0);
  expect(round.lives).toBe(2);
});
