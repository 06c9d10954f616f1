import * as v from 'valibot';
import type { StartingParams, Tick } from '../../engine/tick';
import { ENDLESS, type Failure, failureOf, STUCK, TIMED_OUT } from '../../scene/failure';
import {
  type Frame,
  type FrameWithPixels,
  frameSchema,
  frameWithPixelsSchema,
  type LogLine,
  type PlayRequest,
  type Program,
} from '../protocol';
import type { Connection } from './connection';
import { hiddenFrame, type WorkerSource } from './iframe';
import { traced } from './program';
import { freshConnection } from './spare';

/** With the code, all that is needed to repeat a run. */
export interface Recording {
  seed: number;
  /** What `Date.now()` gives at the start. */
  epoch: number;
  params: StartingParams;
  /** What the scene's `saved` held at the start. */
  saved?: string;
  ticks: Tick[];
}

export const setUpTick = (): Tick => ({ time: 0, events: [] });

/** The parts of a program that a worker keeps from one scene to the next. */
const KEPT_PARTS = ['probing', 'shaderTools', 'baseFont'] as const;
const lastLoaded = new WeakMap<Connection, Program>();

/** Gives a worker the program. The scene's code first runs with the first tick. */
export function load(
  connection: Connection,
  whole: Program,
  { seed, epoch, params, saved }: Omit<Recording, 'ticks'>,
): Connection {
  const program = { ...whole };
  for (const part of KEPT_PARTS) if (lastLoaded.get(connection)?.[part]) program[part] = null;
  lastLoaded.set(connection, { ...whole });
  // Not waited for. If it fails, so does the request after it.
  connection.request('load', { program, seed, epoch, params, saved }, v.null()).catch(() => {});
  return connection;
}

/** A fresh worker that holds the program. */
export async function startRun(
  program: Program,
  start: Omit<Recording, 'ticks'>,
  workers: WorkerSource = hiddenFrame,
): Promise<Connection> {
  return load(await freshConnection(workers), program, start);
}

export const play = (connection: Connection, request: PlayRequest): Promise<Frame> =>
  connection.request('play', request, frameSchema);

export const playForPixels = (
  connection: Connection,
  request: PlayRequest,
): Promise<FrameWithPixels> =>
  connection.request('play', { ...request, withPixels: true }, frameWithPixelsSchema);

/** How long the last tick may run in the traced mode, before its loop is called endless. */
const LOCATING_MS = 700;

/** Replays a run that was stopped, counting steps in its last tick, to name the loop at fault. */
export async function findStuckLoop(
  program: Program,
  recording: Recording,
  workers: WorkerSource,
  onLogs: (lines: LogLine[]) => void,
): Promise<Failure> {
  let connection: Connection | undefined;
  try {
    connection = await startRun(await traced(program), recording, workers);
    connection.onLogs = onLogs;
    const earlier = recording.ticks.slice(0, -1);
    if (earlier.length > 0) await play(connection, { ticks: earlier });
    await play(connection, { ticks: recording.ticks.slice(-1), budget: { ms: LOCATING_MS } });
    // The loop may lie in a callback that comes after the frame.
    await new Promise((resolve) => setTimeout(resolve, LOCATING_MS));
    await connection.request('ping', {}, v.null());
  } catch (error) {
    const failure = failureOf(error);
    if (failure.key === ENDLESS) return { ...failure, key: STUCK };
  } finally {
    connection?.close();
  }
  return { key: TIMED_OUT, values: {}, place: null };
}
