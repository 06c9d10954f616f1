import type { Failure } from '../../scene/failure';
import type { MovedLines } from '../../scene/syntax/moved-lines';
import type { Program } from '../protocol';
import { Autorun, type Code, type Prepare, type Runner } from './autorun';
import { Dragging } from './dragging';
import { same } from './same';
import type { SessionState } from './session-state';

/** A draft's code may take this long, or twice what the last run took to start, to its first frame. */
const DRAFT_MS = 250;

/** What edits need of a session. */
export interface Edited {
  state(): SessionState;
  update(changes: Partial<SessionState>): void;
  running(): Program | null | undefined;
  isLoaded(prepare: Prepare): boolean;
  /** Whether a new run would lose the reader their place. */
  isInPlay(): boolean;
  hasBreakpoints(): boolean;
  /** The error that the program's first frames have, found without ending the present run. */
  tryOut(program: Program): Promise<Failure | null>;
  /** Runs new code, which is `typed` if it comes compiled. */
  load(prepare: Prepare, typed?: Program): void;
  /** The present run stands for this code too, and with `redraws` draws its frame again. */
  keep(prepare: Prepare, redraws: boolean): void;
}

/** What typing does to a session's run: it replaces it, leaves it alone, or moves a uniform in it. */
export class Edits implements Runner {
  readonly autorun = new Autorun(this);
  readonly dragging = new Dragging();
  /** What is wrong with the code in the editor, while a game of the code before plays on. */
  refusal: Failure | null = null;
  /** Where the running game's lines are in the editor, after an edit of comments or spaces. */
  moved: MovedLines | null = null;
  /** The run is of half-typed code for all that is known, and has yet to draw. */
  private isDraft = false;
  /** The last code that was tried out beside this run. An idle line that stays on is no longer being typed. */
  private lastTried: Program | null = null;
  private startedAt = 0;
  private startMs = 0;

  constructor(private readonly session: Edited) {}

  /** A run starts. For a draft, gives the time that it may take. */
  starts(isTyped: boolean): number | undefined {
    this.startedAt = performance.now();
    this.lastTried = null;
    this.isDraft = isTyped && this.session.state().typing;
    return this.isDraft ? Math.max(DRAFT_MS, 2 * this.startMs) : undefined;
  }

  hasDrawn(): void {
    this.startMs = performance.now() - this.startedAt;
    this.isDraft = false;
  }

  /** Whether a run that has failed does so in silence. Its code then runs again when typing pauses. */
  hidesFailure(): boolean {
    if (!this.isDraft && !this.session.state().typing) return false;
    this.dragging.fail();
    this.autorun.runAgainAtPause();
    return true;
  }

  mayInterrupt(): boolean {
    return !this.session.isInPlay() && !this.session.hasBreakpoints();
  }

  setTyping(typing: boolean): void {
    if (!typing) this.dragging.end();
    this.session.update({ typing });
  }

  load(prepare: Prepare): void {
    this.session.load(prepare);
  }

  loadTyped({ prepare, dragged = false }: Code, plain: Program): void {
    const { session } = this;
    const running = session.running();
    const program = this.dragging.next(plain, running, dragged && session.state().typing);
    const isRunning = running?.dragged === undefined && same(running?.sources, plain.sources);
    if (isRunning && session.isInPlay()) {
      this.playOn(prepare, null);
    } else if (program.dragged !== undefined && running && same(running.shaders, program.shaders)) {
      running.dragged = program.dragged;
      session.keep(prepare, true);
    } else if (!dragged && running && session.isInPlay() && !session.hasBreakpoints()) {
      void this.loadIfItRuns(prepare, program, running);
    } else session.load(prepare, program);
    if (program.dragged !== undefined) this.autorun.runAgainAtPause();
  }

  refuse(prepare: Prepare, failure: Failure): void {
    if (this.session.isInPlay()) {
      this.refusal = failure;
      this.session.update({ failure });
    } else this.session.load(prepare);
  }

  private withdrawRefusal(): void {
    this.refusal = null;
    this.session.update({ failure: null });
  }

  /** The running game stands for this code too. */
  private playOn(prepare: Prepare, moved: MovedLines | null): void {
    this.lastTried = null;
    this.moved = moved;
    this.withdrawRefusal();
    this.session.keep(prepare, false);
  }

  /** Half a line may compile too, so a game gives way only to other code that runs and has no new idle line. */
  private async loadIfItRuns(prepare: Prepare, program: Program, running: Program): Promise<void> {
    const { session, lastTried } = this;
    const isStale = (): boolean => !this.autorun.isLatest(prepare) || session.isLoaded(prepare);
    // Without the download, the code counts as finished.
    const compare = await import('./compare-edit').catch(() => null);
    if (isStale()) return;
    // The inspector shows the running code's own lines.
    const mayPlayOn =
      session.running() === running && running.dragged === undefined && !session.state().inspecting;
    const moved = mayPlayOn && compare?.movesBetween(running, program);
    if (moved) return this.playOn(prepare, moved);
    const failure = await session.tryOut(program);
    if (isStale()) return;
    const before = lastTried && !compare?.movesBetween(lastTried, program) ? lastTried : running;
    this.lastTried = program;
    if (failure) this.refuse(prepare, failure);
    else if (compare?.addsIdleStatement(before, program) && session.isInPlay())
      this.withdrawRefusal();
    else session.load(prepare, program);
  }
}
