import type { Input, InputEvent, StartingParams, Tick } from '../engine/tick';
import { type Recording, setUpTick } from './run';

/** A run's recorded ticks, the one being shown, and the input that waits for the next. */
export class Timeline implements Recording {
  readonly ticks: Tick[] = [setUpTick()];
  readonly epoch = Date.now();
  position = 0;
  /** `real` is the page's clock, in milliseconds. */
  private waiting: { input: Input; real: number }[] = [];

  constructor(
    readonly seed: number,
    readonly params: StartingParams,
  ) {}

  get atEnd(): boolean {
    return this.position === this.ticks.length - 1;
  }

  get waitingInputs(): Input[] {
    return this.waiting.map(({ input }) => input);
  }

  /** The recording up to the tick being shown. */
  get soFar(): Recording {
    const { seed, epoch, params } = this;
    return { seed, epoch, params, ticks: this.ticks.slice(0, this.position + 1) };
  }

  queue(input: Input, real: number): void {
    const [before, last] = [this.waiting.at(-2)?.input, this.waiting.at(-1)?.input];
    const isMove = (other?: Input): boolean =>
      input.type === 'pointer' && other?.type === 'pointer' && other.down === input.down;
    if (isMove(before) && isMove(last)) this.waiting.pop();
    this.waiting.push({ input, real });
  }

  /**
   * Adds a tick of `dt` seconds after the one being shown, dropping any later ones. The waiting
   * input is spread over it as it was over the `realMs` up to `real`.
   */
  append(dt: number, real = 0, realMs = 0): void {
    const start = this.ticks[this.position].time;
    const released = this.atEnd ? [] : this.dropFuture();
    const events = [...released, ...this.waiting].map(({ input, real: when }) => {
      const share = realMs > 0 ? 1 - (real - when) / realMs : 0;
      return { ...input, at: start + dt * Math.min(Math.max(share, 0), 0.999) };
    });
    this.waiting = [];
    this.position = this.ticks.push({ time: start + dt, events }) - 1;
  }

  /** What was held at this point of the recording is not held now, so it is let go. */
  private dropFuture(): { input: Input; real: number }[] {
    this.ticks.length = this.position + 1;
    const latest = new Map<string, InputEvent & { down: boolean }>();
    for (const event of this.ticks.flatMap(({ events }) => events)) {
      if ('down' in event) latest.set(event.type === 'key' ? event.code : '', event);
    }
    const held = [...latest.values()].filter(({ down }) => down);
    return held.map((event) => ({ input: { ...event, down: false }, real: 0 }));
  }
}
