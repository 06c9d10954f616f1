import { Store } from '../../common/store';
import type { Place } from '../../engine/place';
import type { Program } from '../protocol';

/** It may also match in a comment or a string, which only costs a download. */
const DEBUGGER_STATEMENT = /\bdebugger\s*(?:[;}]|\/[/*]|$)/m;

/** Decides when a session stops for the debugger. With no breakpoint, its code is left as it is. */
export class Breakpoints {
  /** Counts the stops. */
  readonly hits = new Store(0);
  places: Place[] = [];
  /** Once the debugger is closed, `debugger` statements are passed over until the next run. */
  ignored = false;
  /** Whether the running code has a breakpoint or a `debugger` statement. */
  private armed = false;
  private isNewCode = false;

  get mayStop(): boolean {
    return this.armed || this.places.length > 0;
  }

  /** Code is run anew. That may be a replay to a paused frame, which then counts as a new frame. */
  startRun(): void {
    this.ignored = false;
    this.isNewCode = true;
    this.armed = false;
  }

  mayStopIn({ sources }: Program): boolean {
    return (
      this.places.length > 0 || Object.values(sources).some((text) => DEBUGGER_STATEMENT.test(text))
    );
  }

  /** The program, made to report the breakpoints that it passes. */
  async arm(program: Program): Promise<Program> {
    this.armed = this.mayStopIn(program);
    if (!this.armed) return program;
    const { withBreakpoints } = await import('../../debug/instrument/programs');
    return { ...program, modules: withBreakpoints(program.sources, this.places) };
  }

  /** Whether to stop at a frame that has just ended. Going back in time stops at none. */
  stopAt(mayHavePassed: boolean, isReplayed: boolean): boolean {
    const counts = !isReplayed || this.isNewCode;
    this.isNewCode = false;
    return mayHavePassed && counts && this.armed && !this.ignored;
  }

  hit(): void {
    this.hits.set(this.hits.get() + 1);
  }
}
