import { random } from '../../engine/random';
import { now } from '../../engine/stopwatch';
import { timerGlobals } from '../../engine/timers';
import { captureConsole } from './console';

/** Ways to outlive a run, reach another one, or flood the iframe. */
const REMOVED = ['Worker', 'SharedWorker', 'BroadcastChannel', 'close', 'postMessage'];

/** Makes time and chance come from the engine, where they are logged. */
export function installGlobals(epoch: number): void {
  captureConsole();
  Object.assign(globalThis, timerGlobals);
  Math.random = random;
  performance.now = now;
  Date.now = (): number => epoch + Math.floor(now());
  globalThis.Date = new Proxy(Date, {
    construct: (real, given, target) =>
      Reflect.construct(real, given.length > 0 ? given : [Date.now()], target),
  });
  for (let scope: object | null = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of REMOVED) Reflect.deleteProperty(scope, name);
  }
}
