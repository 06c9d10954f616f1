import { currentStack } from '../../engine/mistakes';
import { type PixelBuffer, pixelBufferWatch } from '../../engine/pixel-buffer';
import { ENDLESS, SceneFailure } from '../failure';
import type { Budget } from '../protocol';
import type { Place } from '../scene';
import { realNow } from './natives';
import { placesIn } from './places';

let sites: Place[] = [];
let onEndless: (error: SceneFailure) => void = () => {};
/** By site: the step at which its loop was last entered, and at which it last went round. */
let entered = new Float64Array(0);
let stepped = new Float64Array(0);
let steps = 0;
let budgetFrom = 0;
let stepLimit = Number.POSITIVE_INFINITY;
let deadline = 0;
let budget: Budget | undefined;

/** For each pixel buffer's memory: by pixel, the site that last wrote it, plus one. */
const writers = new WeakMap<ArrayBufferLike, Int32Array>();
const targets: unknown[] = [];
let watching = false;

export function setBudget(next: Budget | undefined): void {
  budget = next;
  renewBudget();
}

export function renewBudget(): void {
  budgetFrom = steps;
  stepLimit = budget && 'steps' in budget ? steps + budget.steps : Number.POSITIVE_INFINITY;
  deadline = budget && 'ms' in budget ? realNow() + budget.ms : 0;
}

/**
 * The loop at fault went round during the second half of the budget without being entered anew.
 * A loop inside it is entered again and again; one around it no longer goes round.
 */
function blame(current: number): Place {
  const half = (budgetFrom + steps) / 2;
  let culprit = -1;
  entered.forEach((enteredAt, site) => {
    if (enteredAt < 0 || enteredAt > half || stepped[site] <= half) return;
    if (culprit < 0 || stepped[site] > stepped[culprit]) culprit = site;
  });
  return sites[culprit < 0 ? current : culprit];
}

function overrun(site: number): never {
  const error = new SceneFailure(ENDLESS, {}, blame(site));
  // Reported at once, since the scene may catch what is thrown.
  onEndless(error);
  throw error;
}

/** The last value thrown that was no `Error`, with the stack that it lacks. */
export const lastThrown = { value: undefined as unknown, stack: '' };

/** What compiled and instrumented code calls as `$trace`. */
export const trace = {
  thrown<T>(value: T): T {
    if (!(value instanceof Error)) Object.assign(lastThrown, { value, stack: currentStack() });
    return value;
  },
  enter(site: number): void {
    entered[site] = steps;
  },
  step(site: number): void {
    stepped[site] = ++steps;
    if (steps > stepLimit || (deadline > 0 && realNow() > deadline)) overrun(site);
  },
  on<T>(target: T): T {
    targets.push(target);
    return target;
  },
  at<T>(key: T, site: number): T {
    const target = targets.pop() as Uint32Array;
    if (watching && typeof key === 'number' && ArrayBuffer.isView(target) && key in target) {
      const written = writers.get(target.buffer);
      if (written) written[(target.byteOffset + key * target.BYTES_PER_ELEMENT) >> 2] = site + 1;
    }
    return key;
  },
};

const siteNumbers = new Map<string, number>();

function callerMark(): number {
  const [place] = placesIn(currentStack());
  if (!place) return 0;
  const key = `${place.file}:${place.line}`;
  if (!siteNumbers.has(key)) siteNumbers.set(key, sites.push(place));
  return siteNumbers.get(key) ?? 0;
}

/** Bulk writes pass no instrumented line, so the buffer's own methods note them. */
function watch({ pixels }: PixelBuffer): void {
  const written = new Int32Array(pixels.length);
  const base = Uint32Array.prototype;
  writers.set(pixels.buffer, written);
  watching = true;
  const index = (at: number): number => (at < 0 ? Math.max(pixels.length + at, 0) : at);
  const methods = {
    fill(value: number, start?: number, end?: number): Uint32Array {
      written.fill(callerMark(), start, end);
      return base.fill.call(pixels, value, start, end);
    },
    set(source: ArrayLike<number>, offset = 0): void {
      base.set.call(pixels, source, offset);
      written.fill(callerMark(), offset, offset + source.length);
    },
    copyWithin(to: number, start = 0, end = pixels.length): Uint32Array {
      written.fill(callerMark(), index(to), index(to) + Math.max(index(end) - index(start), 0));
      return base.copyWithin.call(pixels, to, start, end);
    },
  };
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(pixels, name, { value });
}

export function lastWriter(memory: ArrayBufferLike, pixel: number): Place | null {
  return sites[(writers.get(memory)?.[pixel] ?? 0) - 1] ?? null;
}

export function startTracing(places: Place[], report: (error: SceneFailure) => void): void {
  sites = places;
  onEndless = report;
  entered = new Float64Array(sites.length).fill(-1);
  stepped = new Float64Array(sites.length);
  pixelBufferWatch.created = watch;
}
