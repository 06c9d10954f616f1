import { type Failure, failureOf } from '../../scene/failure';
import type { Program } from '../protocol';

/** Typing has paused when no key has come for this long. */
const PAUSE_MS = 450;

export type Prepare = () => Promise<Program>;

/** The code in a sandbox now. */
export interface Code {
  /** A new function means new code. */
  prepare: Prepare;
  /** The same with no wait, or null if that cannot be. A key's code then runs before the page is redrawn. */
  prepareAtOnce?(): Program | Failure | null;
  /** Another one when the scene was changed by anything but typing. */
  revision: unknown;
  /** It must not run by itself: it is in the middle of a Hangul syllable, or crashed the tab. */
  held: boolean;
  /** A number is being dragged, so the code is never half typed. */
  dragged?: boolean;
}

/** What an `Autorun` tells to run. */
export interface Runner {
  /** False while a run would take something from the reader, such as their place in a game. */
  mayInterrupt(): boolean;
  setTyping(typing: boolean): void;
  /** Code that was not typed, or whose draft failed. */
  load(prepare: Prepare): void;
  /** Typed code that compiles. Before the pause it is a draft, which may fail unnoticed. */
  loadTyped(code: Code, program: Program): void;
  /** Typed code that still does not compile when typing pauses. */
  refuse(prepare: Prepare, failure: Failure): void;
}

/** Decides when changed code runs by itself. */
export class Autorun {
  private latest: Code | null = null;
  private taken: Code | null = null;
  /** The last code that was compiled as a draft. */
  private tried: Prepare | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private typing = false;
  private isStarting = false;
  private runsAgain = false;

  constructor(private readonly runner: Runner) {}

  /** Tells whether a run has yet to draw its first frame. The next draft waits for that. */
  setStarting(isStarting: boolean): void {
    const settles = this.isStarting && !isStarting;
    this.isStarting = isStarting;
    // The caller is still in the middle of the run that the draft would replace.
    if (settles) queueMicrotask(() => this.tryDraft());
  }

  /** The first code, a reset and another tab's edit run at once, and so does typed code that compiles. */
  offer(code: Code | null): void {
    clearTimeout(this.timer);
    this.latest = code;
    if (!code || code.held) return;
    if (code.revision !== this.taken?.revision) {
      this.timer = setTimeout(() => this.loadLatest());
    } else if (this.typing || code.prepare !== this.taken?.prepare) {
      this.setTyping(true);
      this.timer = setTimeout(() => this.pause(), PAUSE_MS);
      this.tryDraft();
    }
  }

  /** What is running is only a draft of the code, which must run in earnest when typing pauses. */
  runAgainAtPause(): void {
    this.runsAgain = true;
    if (!this.typing && !this.latest?.held) this.timer = setTimeout(() => this.loadLatest());
  }

  isLatest(prepare: Prepare): boolean {
    return prepare === this.latest?.prepare && !this.latest.held;
  }

  cancelRerun(): void {
    this.runsAgain = false;
  }

  /** The latest code, for a run that the reader asked for. It will not also run by itself. */
  take(): Prepare | null {
    clearTimeout(this.timer);
    this.taken = this.latest ?? this.taken;
    this.runsAgain = false;
    this.setTyping(false);
    return this.latest?.prepare ?? null;
  }

  forget(): void {
    this.offer(null);
    this.take();
    this.taken = null;
  }

  private loadLatest(): void {
    const prepare = this.take();
    if (prepare) this.runner.load(prepare);
  }

  private setTyping(typing: boolean): void {
    this.typing = typing;
    this.runner.setTyping(typing);
  }

  private pause(): void {
    const { latest, runsAgain } = this;
    if (runsAgain) this.loadLatest();
    else {
      this.setTyping(false);
      if (latest) void this.compile(latest);
    }
  }

  private tryDraft(): void {
    const { latest: code } = this;
    if (!code || code.held || !this.typing || this.isStarting) return;
    if (code.prepare === this.tried || code.revision !== this.taken?.revision) return;
    if (!code.dragged && !this.runner.mayInterrupt()) return;
    this.tried = code.prepare;
    void this.compile(code);
  }

  private async compile(code: Code): Promise<void> {
    const { prepare } = code;
    const isWanted = (): boolean => this.isLatest(prepare) && prepare !== this.taken?.prepare;
    if (!isWanted()) return;
    const compiled = code.prepareAtOnce?.() ?? (await prepare().catch(failureOf));
    const fails = 'key' in compiled;
    if (!isWanted() || (fails && this.typing)) return;
    this.taken = code;
    this.runsAgain = false;
    if (fails) this.runner.refuse(prepare, compiled);
    else this.runner.loadTyped(code, compiled);
  }
}
