import { Store } from '../../common/store';
import type { Diagnosis } from '../../scene/diagnosis';
import { CLOSED, type Failure, SceneFailure, TIMED_OUT } from '../../scene/failure';
import { MAX_LOG_LINES } from '../../scene/limits';
import { type Controls, controlsOf } from '../page/controls';
import type { WorkerSource } from '../page/iframe';
import { warmSpare } from '../page/spare';
import type { LogLine, Program } from '../protocol';
import { usesLibraries } from '../uses-libraries';
import type { Prepare } from './autorun';
import { Breakpoints } from './breakpoints';
import type { Edits } from './edits';
import { moveDiagnosis, moveFailure } from './moved-places';
import { Playback } from './playback';
import { same } from './same';
import {
  INITIAL_STATE,
  type Moment,
  ON_ENTERING,
  type Phase,
  type SessionState,
} from './session-state';
import { type SavedData, Timeline } from './timeline';

/** A spare worker starts after a run's first frame is on screen, so that it does not slow it. */
const WARM_AFTER_MS = 50;

/** The code that was last run, and what its runs have shown about it. */
interface Loaded {
  prepare: Prepare;
  /** What its `update` and `draw` took in the last untraced frame, since tracing slows them down. */
  sceneMs: number | null;
}

/** Takes a session's runs from their start to a frame or a failure, and keeps what the page shows of them. */
export abstract class Phases {
  readonly state = new Store(INITIAL_STATE);
  readonly moment = new Store<Moment | null>(null);
  readonly logs = new Store<LogLine[]>([]);
  readonly controls: Store<Controls>;
  readonly breakpoints = new Breakpoints();
  timeline = new Timeline(1, {});
  loaded: Loaded | null = null;

  /** Null in the phases `idle` and `failed`, and from `reset` or a failed draft until the next run. */
  protected playback: Playback | null = null;
  protected abstract readonly edits: Edits;
  /** What one run leaves for the next. */
  private readonly carried = { font: null as string | null, states: [] as string[] };
  protected expectsEdits = false;
  /** The diagnosis on show, with the lines that the worker gave. */
  private diagnosis: Diagnosis | null = null;

  constructor(
    protected readonly workers: WorkerSource,
    controls: Controls,
    private readonly savedData?: SavedData,
  ) {
    this.controls = new Store(controls);
  }

  /** The code that was last run, with no breakpoints. */
  async program(loaded = this.loaded): Promise<Program> {
    if (!loaded) throw new SceneFailure(CLOSED);
    return { ...(await loaded.prepare()), font: this.carried.font };
  }

  stop(): void {
    this.edits.autorun.cancelRerun();
    this.enter('idle', {}, null);
  }

  protected rewind(seed: number): void {
    this.timeline = new Timeline(
      seed,
      this.timeline.setByReader(this.controls.get().params),
      this.savedData?.read(),
    );
  }

  protected start(changes: Partial<SessionState> = {}, typed?: Program): void {
    const { loaded, carried, logs } = this;
    if (!loaded) return;
    const { inspecting, timeLimit } = { ...this.state.get(), ...changes };
    const program = typed && { ...typed, font: carried.font };
    const inherits = program && !inspecting && !usesLibraries(program);
    const playback = new Playback({
      workers: this.workers,
      inherited: inherits ? this.playback?.replayer.handOver() : undefined,
      draftMs: this.edits.starts(typed !== undefined),
      prepared: inherits && !this.breakpoints.mayStopIn(program) ? program : undefined,
      prepare: async () => this.breakpoints.arm(program ?? (await this.program(loaded))),
      timeline: this.timeline,
      traced: inspecting,
      timeLimit,
      state: this.state.get,
      onLogs: (lines) =>
        logs.set(lines === 'clear' ? [] : [...logs.get(), ...lines].slice(-MAX_LOG_LINES)),
      onMoment: (moment, appeared) => this.show(moment, appeared),
      onProgress: (replayed) => this.update({ replayed }),
      onDiagnosis: (diagnosis) => this.update({ diagnosis }),
      onFont: (font) => Object.assign(carried, { font }),
      onFailure: (failure) => void this.fail(failure),
    });
    this.enter('starting', changes, playback);
    playback.update();
  }

  private show(moment: Moment, appeared: boolean): void {
    const { frame } = moment;
    const { phase, paused, waitsToStart, inspecting, alive, makesSound } = this.state.get();
    // A passing mistake stays on show, but a blank picture's cause goes when the picture appears.
    const kept = frame.animated && !paused && !appeared ? this.diagnosis : null;
    const stops = this.breakpoints.stopAt(frame.atBreakpoint ?? false, !moment.live);
    const holds = frame.animated && (stops || waitsToStart || (inspecting && !alive));
    // Looking back at an earlier frame must not bring back an earlier best score.
    if (frame.saved && (moment.live || this.timeline.atEnd)) this.savedData?.write(frame.saved);
    if (frame.states.length > 0) this.carried.states = frame.states;
    if (this.loaded && !inspecting) this.loaded.sceneMs = frame.sceneMs;
    if (phase === 'starting') this.edits.hasDrawn();
    this.enter('running', {
      failure: this.edits.refusal,
      animated: frame.animated,
      paused: paused || holds,
      makesSound: makesSound || frame.tones.length + frame.voices.length > 0,
      diagnosis: kept?.place ? kept : (frame.diagnosis ?? kept),
    });
    this.showControls(controlsOf(frame));
    this.moment.set(moment);
    if (frame.quit && !paused) this.stop();
    if (stops) this.breakpoints.hit();
  }

  protected showControls(controls: Controls): void {
    const next = { ...controls, params: this.timeline.withUnplayed(controls.params) };
    if (!same(next, this.controls.get())) this.controls.set(next);
  }

  private async fail(cause: Failure): Promise<void> {
    const { playback } = this;
    if (this.edits.hidesFailure()) {
      this.enter('starting', {}, null);
      this.warmUp();
      return;
    }
    let failure = cause;
    if (playback && cause.key === TIMED_OUT) {
      this.enter('locating');
      failure = await playback.replayer.findStuckLoop().catch(() => cause);
    }
    if (playback !== this.playback) return;
    const { ticks, position } = this.timeline;
    this.enter('failed', { failure: moveFailure(failure, this.edits.moved) }, null);
    // The frame may have passed a breakpoint before it failed.
    if (this.breakpoints.stopAt(true, 'readings' in ticks[position])) this.breakpoints.hit();
  }

  /** Every change of phase goes through here. Another playback, or none, ends the present one. */
  protected enter(
    phase: Phase,
    changes: Partial<SessionState> = {},
    playback = this.playback,
  ): void {
    const settles = phase !== this.state.get().phase && (phase === 'running' || phase === 'failed');
    if (playback !== this.playback) {
      this.playback?.close();
      this.edits.refusal = this.edits.moved = null;
    }
    this.playback = playback;
    this.update({ ...ON_ENTERING[phase], ...changes, phase });
    this.edits.autorun.setStarting(phase === 'starting' && playback !== null);
    if (settles) setTimeout(() => this.warmUp(), WARM_AFTER_MS);
  }

  /** Has a spare worker wait, if the reader edits or may go back in time. */
  warmUp(wanted = this.expectsEdits): void {
    const { width, height } = this.controls.get();
    if (wanted) warmSpare(this.workers, { width, height, states: this.carried.states });
  }

  protected update(changes: Partial<SessionState>): void {
    if (changes.diagnosis !== undefined) this.diagnosis = changes.diagnosis;
    const diagnosis = moveDiagnosis(this.diagnosis, this.edits.moved);
    const next = { ...this.state.get(), ...changes, diagnosis };
    if (!same(next, this.state.get())) this.state.set(next);
  }
}
