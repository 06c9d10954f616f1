import * as v from 'valibot';
import { type Assets, NO_ASSETS } from '../../engine/assets';
import { CLOSED, type Failure, SceneFailure } from '../../scene/failure';
import { MAX_LOG_LINES, STUCK_AFTER_MS } from '../../scene/limits';
import { Connection } from '../page/connection';
import type { WorkerSource } from '../page/iframe';
import { loadProbing, traced } from '../page/program';
import { findStuckLoop, load, play, startRun } from '../page/run';
import { freshConnection } from '../page/spare';
import {
  type Examination,
  examinationSchema,
  type Frame,
  type LogLine,
  type PlayRequest,
  type Program,
} from '../protocol';
import { leavesWorkerClean } from './reuse';
import { type Standby, Standbys } from './standbys';
import type { Timeline } from './timeline';

/** A replay that takes longer shows its progress, and is worth doing ahead of need. */
const LONG_REPLAY_MS = 250;
/** A standby waits so far before the moment that is shown: in replaying time, and at least in ticks. */
const LEAD = { ms: 20, ticks: 30 };
/** A worker that is still in the middle of a frame after this long is not handed over. */
const HAND_OVER_MS = 100;

/** A promise while the worker is still in the middle of a frame. Null if it is not fit for other code. */
type HandedOver = Connection | Promise<Connection | null> | null;

export interface ReplayerOptions {
  workers: WorkerSource;
  /** The worker of the run before, if that hands it over. */
  inherited?: HandedOver;
  /** What `prepare` would give, if that is at hand. */
  prepared?: Program;
  prepare(): Promise<Program>;
  timeline: Timeline;
  traced: boolean;
  timeLimit: boolean;
  /** For a draft, how long its code may take until the first frame. */
  draftMs?: number;
  onLogs(lines: LogLine[] | 'clear'): void;
  /** How far a long replay has got, from 0 to 1, and null when it has ended. */
  onProgress(share: number | null): void;
  onFailure(error: SceneFailure): void;
}

/** Brings one program to a timeline's position, in another worker whenever that lies behind. */
export class Replayer {
  connection: Connection | null = null;
  program: Program | null;
  private reached = -1;
  private closed = false;
  private releases = 0;
  private playing: Promise<unknown> | null = null;
  private readonly standbys = new Standbys();
  /** The worker whose picture is on screen, while another replays to an earlier moment. */
  private left: { connection: Connection; position: number } | null = null;
  /** Known once a replay has been long. */
  private ticksPerMs = 0;

  constructor(private readonly options: ReplayerOptions) {
    this.program = options.prepared ?? null;
  }

  get behind(): boolean {
    return this.reached !== this.options.timeline.position;
  }

  /** Shows the frame. Resolves with it, and whether it was run for the first time and not replayed. */
  catchUp(
    request: Omit<PlayRequest, 'ticks'>,
  ): Promise<{ frame: Frame; live: boolean; position: number; assets: Assets }> {
    const playing = this.playTo(request).finally(() => {
      this.playing = null;
      if (!this.closed) this.options.onProgress(null);
    });
    this.playing = playing;
    return playing;
  }

  /** Gives up the replay that is under way, and says which position can be shown at once. */
  cancel(): number {
    const { left } = this;
    this.left = null;
    this.release();
    if (!left || left.connection.ended) return 0;
    this.connection = left.connection;
    this.reached = left.position;
    return left.position;
  }

  async addFont(font: string): Promise<void> {
    if (this.program) this.program.font = font;
    await this.connection?.request('font', { font }, v.null());
  }

  /** For a frame that was `unexamined`. Without the download, the scene plays on with no diagnosis. */
  async examine(): Promise<Examination | undefined> {
    const { connection, program } = this;
    const probing = await loadProbing().catch(() => null);
    if (!probing || !program || connection !== this.connection) return;
    program.probing = probing;
    return connection?.request('examine', { probing }, examinationSchema);
  }

  async findStuckLoop(): Promise<Failure> {
    const { prepare, timeline, workers, onLogs } = this.options;
    onLogs('clear');
    return findStuckLoop(
      await prepare(),
      timeline.soFar,
      workers,
      (lines) => !this.closed && onLogs(lines),
    );
  }

  /** Parts with the worker, for edited code to run in. */
  handOver(): HandedOver {
    const { connection, program, playing } = this;
    if (!connection || !program || !leavesWorkerClean(program)) return null;
    this.connection = null;
    connection.onLogs = connection.onFailure = () => {};
    const ifAlive = (): Connection | null => (connection.ended ? null : connection);
    if (!playing) return ifAlive();
    const timer = setTimeout(() => connection.close(), HAND_OVER_MS);
    return playing.finally(() => clearTimeout(timer)).then(ifAlive, ifAlive);
  }

  /** Gives the workers up, even one that is still starting. The next `catchUp` replays to the same place. */
  release(): void {
    this.connection?.close();
    this.connection = null;
    this.dropLeft();
    this.standbys.clear();
    this.reached = -1;
    this.releases++;
  }

  close(): void {
    this.closed = true;
    this.release();
    void Promise.resolve(this.options.inherited).then((connection) => connection?.close());
  }

  private async playTo(request: Omit<PlayRequest, 'ticks'>): ReturnType<Replayer['catchUp']> {
    const { timeline } = this.options;
    if (this.reached > timeline.position) await this.goBack();
    const connection = this.connection ?? this.connectAtOnce() ?? (await this.connect());
    const { position } = timeline;
    const ticks = timeline.ticks.slice(this.reached + 1, position + 1);
    const live = ticks.length === 1 && !ticks[0].readings;
    this.followProgress(connection, this.reached);
    if (request.examineLater) connection.showAhead();
    const frame = await play(connection, {
      ...request,
      ticks,
      live,
      repeats: true,
      timed: request.noted,
      shown: true,
      dragged: this.program?.dragged,
    });
    for (const tick of ticks) tick.readings ??= live ? frame.readings : [];
    await connection.show();
    connection.patienceMs = this.patienceMs;
    // If the recording was changed meanwhile, the worker has played ticks that are no longer in it.
    this.reached = timeline.ticks[position] === ticks.at(-1) ? position : Number.POSITIVE_INFINITY;
    this.dropLeft();
    if (request.noted) this.prepareToGoBack();
    else this.standbys.clear();
    return { frame, live, position, assets: this.program?.assets ?? NO_ASSETS };
  }

  private get patienceMs(): number {
    const { traced, timeLimit } = this.options;
    return timeLimit ? (traced ? 2 : 1) * STUCK_AFTER_MS : Number.POSITIVE_INFINITY;
  }

  private dropLeft(): void {
    this.left?.connection.close();
    this.left = null;
  }

  private async goBack(): Promise<void> {
    const { connection, reached, options } = this;
    const { ticks, position } = options.timeline;
    if (connection && reached < ticks.length && !this.left)
      this.left = { connection, position: reached };
    else connection?.close();
    const standby = this.standbys.take(ticks, position);
    this.connection = standby?.connection ?? null;
    this.reached = standby?.position ?? -1;
    if (!standby) return;
    standby.connection.onFailure = options.onFailure;
    this.followProgress(standby.connection, -1);
    const logs = await standby.ready;
    // The reader may have gone further back meanwhile.
    if (standby.position >= options.timeline.position) return this.goBack();
    this.adopt(standby.connection);
    options.onLogs(logs);
  }

  private followProgress(connection: Connection, from: number): void {
    const { timeline, onProgress, traced } = this.options;
    const started = performance.now();
    const { position } = timeline;
    connection.onProgress = (played) => {
      const ms = performance.now() - started;
      if (ms < LONG_REPLAY_MS || connection !== this.connection) return;
      onProgress(Math.min((from + played) / position, 1));
      this.ticksPerMs ||= played / ms;
      if (traced) this.prepareToGoBack();
    };
  }

  private prepareToGoBack(): void {
    if (this.ticksPerMs > 0) void this.standbys.fill(() => this.startStandby());
  }

  private async startStandby(): Promise<Standby | null> {
    const { program, ticksPerMs } = this;
    const { timeline, workers } = this.options;
    const position = timeline.position - Math.ceil(Math.max(LEAD.ticks, LEAD.ms * ticksPerMs));
    if (!program || !this.connection || position < LONG_REPLAY_MS * ticksPerMs) return null;
    const ticks = timeline.ticks.slice(0, position + 1);
    const connection = await startRun(program, timeline, workers);
    let logs: LogLine[] = [];
    connection.patienceMs = this.patienceMs;
    connection.onLogs = (lines) => {
      logs = [...logs, ...lines].slice(-MAX_LOG_LINES);
    };
    const ready = play(connection, { ticks, repeats: true }).then(() => logs);
    ready.catch(() => {});
    return { connection, position, tick: ticks[position], ready };
  }

  private async connect(): Promise<Connection> {
    const { options, releases } = this;
    const givenUp = (): boolean => this.closed || this.releases !== releases;
    if (!this.program) {
      const program = await options.prepare();
      this.program = options.traced ? await traced(program) : program;
    }
    const inherited = await options.inherited;
    if (givenUp()) throw new SceneFailure(CLOSED);
    options.inherited = null;
    const connection = inherited ?? (await freshConnection(options.workers));
    if (!givenUp()) return this.begin(connection, this.program);
    connection.close();
    throw new SceneFailure(CLOSED);
  }

  /** Even one `await` would let the editor and React finish their work on the key first. */
  private connectAtOnce(): Connection | null {
    const { program, options } = this;
    const { inherited } = options;
    if (!program || !(inherited instanceof Connection)) return null;
    options.inherited = null;
    return this.begin(inherited, program);
  }

  private begin(connection: Connection, program: Program): Connection {
    const { options } = this;
    load(connection, program, options.timeline);
    connection.patienceMs = options.draftMs ?? this.patienceMs;
    options.draftMs = undefined;
    this.adopt(connection);
    return connection;
  }

  private adopt(connection: Connection): void {
    connection.onLogs = this.options.onLogs;
    connection.onFailure = this.options.onFailure;
    this.options.onLogs('clear');
    this.connection = connection;
  }
}
