import { expect, test, vi } from 'vitest';
import { open, pass } from '../../../tests/helpers/fake-session';

// A session imports this when it first needs it, which fake timers would not wait for.
import './compare-edit';

const press = (session) => session.send({ type: 'key', code: 'Space', down: true });

test('typed code runs at once and only once, in the same worker', async () => {
  const { write, loaded, runs } = await open('still');
  write('moving');
  await pass(5);
  expect(loaded).toEqual(['still', 'moving']);
  await pass(5000);
  expect([loaded.length, runs().length]).toEqual([2, 1]);
});

test.each(['globalThis.x = 1', 'Math.sin = cos', '(keys as any).x = 1', 'await x'])(
  'the worker of code with %s is not used again',
  async (code) => {
    const { write, runs } = await open(`still ${code}`);
    write('moving');
    await pass(1000);
    expect(runs().map(({ code }) => code)).toEqual(['still', 'moving']);
  },
);

test('a reset and Run get a new worker, and held code waits for Run', async () => {
  const { session, write, runs } = await open('still');
  write('quits', { revision: 1 });
  await pass(10);
  write('moving', { revision: 1, held: true });
  await pass(5000);
  expect(runs().map(({ code }) => code)).toEqual(['still', 'quits']);
  session.run();
  await pass(100);
  expect(runs().map(({ ended }) => ended)).toEqual([true, true, false]);
});

test('Run straight after typing keeps the seed, and only a repeat gets a new one', async () => {
  const { session, write, runs } = await open('still');
  write('still');
  await pass(100);
  session.run();
  await pass(1000);
  session.run();
  await pass(10);
  expect(runs().map(({ seed }) => seed === 1)).toEqual([true, true, false]);
});

test.each(['throws', 'still(', 'hangs'])('half-typed "%s" shows nothing', async (half) => {
  const { session, write, state, loaded } = await open('still');
  const seen = [];
  session.state.subscribe(() => seen.push(state().failure, state().phase === 'locating'));
  write(half);
  await pass(400);
  write('moving');
  await pass(20);
  expect(loaded.at(-1)).toBe('moving');
  await pass(5000);
  expect(seen.filter(Boolean)).toEqual([]);
});

test.each([
  ['throws', 'error.thrown'],
  ['still(', 'error.syntax'],
])('the error in "%s" shows when typing pauses, but not in a syllable', async (code, key) => {
  const { write, state } = await open('still');
  write(code);
  await pass(400);
  write(code, { held: true });
  await pass(2000);
  expect(state().failure).toBe(null);
  write(code);
  await pass(470);
  expect(state()).toMatchObject({ phase: 'failed', failure: { key } });
});

test('a game in play outlasts half-typed code, and starts again for a finished edit', async () => {
  const { session, write, state, loaded, runs } = await open('moving');
  press(session);
  await pass(100);
  write('moving 1');
  await pass(300);
  write('moving(');
  await pass(1000);
  expect(state()).toMatchObject({ phase: 'running', failure: { key: 'error.syntax' } });
  write('moving');
  await pass(1000);
  expect([loaded, state().failure]).toEqual([['moving'], null]);
  write('moving(2)');
  await pass(500);
  expect(runs().at(-1).program.sources['main.ts']).toBe('moving(2)');
  expect(session.timeline.isPlayed(true)).toBe(false);
});

test.each([
  ['throws', 3],
  ['hangs', 7],
])('a game in play outlasts code that %s, and names its line', async (code, line) => {
  const { session, write, state, runs } = await open('moving');
  press(session);
  await pass(100);
  const { timeline } = session;
  write(code);
  await pass(6000);
  expect(state()).toMatchObject({ phase: 'running', failure: { place: { line } } });
  write('moving');
  await pass(1000);
  expect([state().failure, session.timeline === timeline]).toEqual([null, true]);
  expect(runs().filter(({ ended }) => !ended)).toEqual([runs()[0]]);
});

test('a game in play outlasts a line that only names a value, until the edit is elsewhere', async () => {
  const { session, write, state } = await open('moving()');
  press(session);
  await pass(100);
  const { timeline } = session;
  const type = async (code) => {
    write(code);
    await pass(1000);
    return [state().failure, session.timeline === timeline];
  };
  expect(await type('moving(); player')).toEqual([null, true]);
  expect(await type('moving(); player.x')).toEqual([null, true]);
  expect(await type('moving(); player.x ')).toEqual([null, true]);
  expect(await type('moving(2); player.x')).toEqual([null, false]);
});

test('a game in play outlasts new comments and blank lines, and its error has the new line', async () => {
  const { session, write, state, runs } = await open('\n\nmoving()');
  press(session);
  await pass(100);
  const { timeline } = session;
  for (const code of ['\n\n\nmoving()', '\n\n// 1 2\n\n  moving( )']) {
    write(code);
    await pass(1000);
  }
  expect([session.timeline === timeline, runs().length]).toEqual([true, 1]);
  expect((await session.program()).sources['main.ts']).toContain('// 1 2');
  // This worker names line 3, where `moving` was.
  runs()[0].code = 'throws';
  await pass(100);
  expect(state().failure.place).toEqual({ file: 'main.ts', line: 5 });
  write('throws');
  await pass(1000);
  expect(state().failure.place).toEqual({ file: 'main.ts', line: 3 });
});

test('code that needs no wait reaches the worker within the key, without the parts that it has', async () => {
  const { session, runs, loaded } = await open('still');
  const [worker] = runs();
  const type = (code) => {
    const modules = { 'main.ts': code };
    const program = { sources: modules, modules, shaders: {}, probing: 'a script' };
    session.setCode({ prepare: async () => program, prepareAtOnce: () => program, revision: 0 });
  };
  type('still 1');
  expect([loaded.length, worker.ticks.length, worker.program.probing]).toEqual([2, 1, 'a script']);
  await pass(10);
  type('still 2');
  expect([loaded.length, worker.ticks.length, worker.program.probing]).toEqual([3, 1, null]);
  type('moving');
  await pass(5000);
  expect([loaded.slice(3), runs().length]).toEqual([['moving'], 1]);
});

test('code that is typed over while it is tried out neither runs nor is reported', async () => {
  const { session, write, state } = await open('moving');
  press(session);
  await pass(100);
  const { timeline } = session;
  write('slow');
  await pass(600);
  write('moving');
  await pass(6000);
  expect([state().failure, session.timeline === timeline]).toEqual([null, true]);
});

test('a dragged GLSL number is a uniform until the drag pauses', async () => {
  const shader = (size) => `float f() { return ${size}; }`;
  const { session, write, runs, loaded } = await open('still');
  session.startEditing();
  await vi.dynamicImportSettled();
  write('still', { shader: shader('0.5') });
  await pass(1000);
  for (const size of ['0.51', '0.52', '0.6']) {
    write('still', { shader: shader(size), dragged: true });
    await pass(80);
    expect(runs()[0].dragged).toBe(Number(size));
  }
  expect(loaded).toHaveLength(3);
  await pass(500);
  expect(runs().at(-1).program.shaders['a.frag'].text).toBe(shader('0.6'));
  expect(runs().at(-1).dragged).toBe(undefined);
});
