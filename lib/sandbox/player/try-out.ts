import { type Failure, failureOf, TIMED_OUT } from '../../scene/failure';
import type { Connection } from '../page/connection';
import type { WorkerSource } from '../page/iframe';
import { findStuckLoop, play, type Recording, setUpTick, startRun } from '../page/run';
import type { Program } from '../protocol';
import { NOMINAL_DT } from './pacer';

/** Enough for an `update` with a fixed step to be called too. */
const TICKS = 6;

/** Plays a program's first frames where nobody sees them, and gives the error in its code, if any. */
export async function tryOut(
  program: Program,
  start: Omit<Recording, 'ticks'>,
  workers: WorkerSource,
): Promise<Failure | null> {
  const ticks = Array.from({ length: TICKS }, (_, i) => ({ ...setUpTick(), time: i * NOMINAL_DT }));
  let connection: Connection | undefined;
  let played = 0;
  try {
    connection = await startRun(program, start, workers);
    // One at a time, so that the tick that hangs is known.
    for (; played < TICKS; played++) await play(connection, { ticks: [ticks[played]] });
    return null;
  } catch (error) {
    const recording = { ...start, ticks: ticks.slice(0, played + 1) };
    const cause = failureOf(error);
    const failure =
      cause.key === TIMED_OUT ? await findStuckLoop(program, recording, workers, () => {}) : cause;
    return failure.place && { ...failure, beforeRun: true };
  } finally {
    connection?.close();
  }
}
