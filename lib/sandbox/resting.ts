import type { Replayer } from './replayer';

const MAX_RESTING_WORKERS = 3;

/** Runs that are off screen and still hold a worker, longest resting first. */
const resting = new Set<Replayer>();

/** Notes whether a run is off screen, and takes the worker from any that has been for longest. */
export function setResting(replayer: Replayer | null, rests: boolean): void {
  if (!replayer) return;
  if (rests) resting.add(replayer);
  else resting.delete(replayer);
  for (const oldest of [...resting].slice(0, -MAX_RESTING_WORKERS)) {
    resting.delete(oldest);
    oldest.release();
  }
}
