import { random } from '../../engine/random';
import { now } from '../../engine/stopwatch';
import { timerGlobals } from '../../engine/timers';
import { captureConsole } from './console';

/** Ways to outlive a run, reach another one, or flood the iframe. */
const REMOVED = ['Worker', 'SharedWorker', 'BroadcastChannel', 'close', 'postMessage'];

/** `Date.now()` counts from this day, so that a replay reads the same values. */
const EPOCH_MS = Date.UTC(2000, 0, 1);

/** Makes time and chance come from the engine, where they are logged. */
export function installGlobals(): void {
  captureConsole();
  Object.assign(globalThis, timerGlobals);
  Math.random = random;
  performance.now = now;
  Date.now = (): number => EPOCH_MS + Math.floor(now());
  for (let scope: object | null = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of REMOVED) Reflect.deleteProperty(scope, name);
  }
}
