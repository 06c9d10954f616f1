import {
  type Backend,
  DRAGGED_UNIFORM,
  EngineError,
  Host,
  pipelineStates,
  readPicture,
} from '../../engine/host';
import type { Image } from '../../engine/types';
import { isBlank } from '../../inspect/diagnose/is-blank';
import { CONTEXT_LOST, SceneFailure } from '../../scene/failure';
import type { Examination, Frame, PlayRequest, Program, Requests } from '../protocol';
import type { Question } from '../questions';
import { usesLibraries } from '../uses-libraries';
import { Diagnosing } from './diagnosing';
import { GpuQueue } from './gpu-queue';
import { Inspection } from './inspection';
import { loadEntry, moduleLoader, type Require } from './modules';
import { promisesSettled, realNow, rejectionsReported } from './natives';
import { parts, probing } from './parts/load';
import { renewBudget, setBudget, startTick, tickWatch } from './trace';

/** A browser may build a pipeline again just after its first use, so the best of a few counts. */
const TIMED_SUBMITS = 4;
const TIMING_MS = 200;
/** So many frames at the end of a replay note every write to a pixel buffer. */
const LATE_FRAMES = 10;
/** Before so many at the end of a replay, draws that nobody sees are not even recorded. */
const RECORDED_FRAMES = 600;
const MAY_PROMISE = /\b(?:async|await|then|Promise|queueMicrotask|require\.later)\b/;
const ALIVE_EVERY_MS = 50;
const QUICK_DRAW_MS = 10;

/** What a worker sends apart from its answers. */
export interface Signals {
  /** Scene code has yielded. With `gpu`, what follows is the engine's work and not the scene's. */
  alive(gpu: boolean, played?: number): void;
  /** Hands a picture to the iframe. */
  show(bitmap: ImageBitmap): void;
}

/** The scene that this worker runs, as the page's requests see it. */
export class LoadedScene {
  readonly host: Host;
  private readonly require: Require;
  readonly program: Program;
  private readonly inspection: Inspection;
  private readonly diagnosing: Diagnosing;
  private readonly gpuQueue = new GpuQueue();
  /** Otherwise a replay need not yield after each tick, which takes longer than most ticks. */
  private readonly mayPromise: boolean;
  /** Examines the last frame, if that was put off. */
  examineLate: (() => Examination) | null = null;

  constructor(
    backend: Backend,
    { program, seed, params, saved }: Requests['load'],
    private readonly signals: Signals,
  ) {
    this.host = new Host({ ...program, seed, params, saved }, backend, (guard) =>
      this.inspection.watch(guard),
    );
    this.inspection = new Inspection(this.host, program);
    this.diagnosing = new Diagnosing(this.host, program, this.inspection);
    this.program = program;
    this.mayPromise =
      usesLibraries(program) ||
      Object.values(program.modules).some((code) => MAY_PROMISE.test(code));
    this.require = moduleLoader(program);
  }

  async play(given: PlayRequest): Promise<Frame> {
    const request = { ...given, diagnosed: given.diagnosed ?? true };
    const { ticks, live = false, noted = false, explainBlank = false, diagnosed } = request;
    const { host, signals } = this;
    const isFirst = !host.started;
    let sceneMs = 0;
    /** The time of the last frame, if that is to be examined for lines of which nothing is seen. */
    let examinedAt: number | null = null;
    let aliveAt = realNow();
    setBudget(request.budget);
    if (request.dragged !== undefined) host.forceUniforms({ [DRAGGED_UNIFORM]: request.dragged });
    for (const [index, tick] of ticks.entries()) {
      const isLast = index === ticks.length - 1;
      startTick();
      parts.probing?.setEarlyFrame(index < ticks.length - LATE_FRAMES);
      if (isLast && diagnosed && this.diagnosing.isDue(tick.time)) examinedAt = tick.time;
      // A raw scene may draw as it is set up, and never again.
      const looks =
        !host.started || (isLast && (explainBlank || !host.animated)) || examinedAt !== null;
      this.inspection.startFrame(
        noted && (isLast || !host.started) ? 'all' : looks ? 'first' : 'none',
      );
      if (!host.started) {
        await host.setUp(tick, live, () => loadEntry(this.program, this.require));
        await promisesSettled();
        signals.alive(false);
      }
      renewBudget();
      const started = realNow();
      host.advance(tick, live);
      const ends = isLast || host.quit;
      // Only the picture shows whether a frame is blank, and by then it is too late to note calls.
      const mayDiagnose = explainBlank || (diagnosed && !host.animated) || examinedAt !== null;
      const isOld = request.repeats === true && index < ticks.length - RECORDED_FRAMES;
      host.draw(ends && (noted || (mayDiagnose && 'first')), isOld && !ends && !host.raw);
      sceneMs = realNow() - started;
      if (isLast && !live) await rejectionsReported();
      else if (isLast || this.mayPromise) await promisesSettled();
      if (host.quit) {
        // The scene quit while it drew, so only now is this known to be the frame to look into.
        if ((noted || isOld) && !ends) host.draw(noted);
        break;
      }
      if (!isLast) host.skip();
      if (realNow() - aliveAt > ALIVE_EVERY_MS) {
        signals.alive(false, index + 1);
        aliveAt = realNow();
      }
    }
    const frame = await this.finish(request, examinedAt);
    if (request.timed && !host.raw) frame.submitMs = this.timeSubmit();
    renewBudget();
    return { ...frame, sceneMs, states: isFirst ? pipelineStates() : [] };
  }

  async call({ file, name, args }: Requests['call']): Promise<unknown> {
    renewBudget();
    const exported = (await this.require.later(`./${file}`))[name];
    if (args && typeof exported !== 'function') {
      throw new EngineError('no-export', { module: file, name });
    }
    const value = args ? (exported as (...values: unknown[]) => unknown)(...args) : exported;
    return probing().plain({ value, args });
  }

  /** About the last frame, which must have been noted. */
  answer(question: Question): unknown {
    this.signals.alive(true);
    return this.inspection.answer(question);
  }

  private async finish(
    request: PlayRequest,
    examinedAt: number | null,
  ): Promise<Omit<Frame, 'sceneMs' | 'states'>> {
    const { host, signals } = this;
    signals.alive(true);
    const started = realNow();
    const rawMistake = this.inspection.rawWatch?.endFrame();
    host.submit();
    const output = host.output();
    const explains = request.explainBlank || (request.diagnosed && !output.animated);
    const isDiagram = Boolean(output.diagram?.paper);
    const isLookedAt = request.testBlank || explains || examinedAt !== null;
    const isWanted = request.withPixels || (isLookedAt && !isDiagram);
    const mayReadLater = request.examineLater && !request.withPixels && !parts.shaderTools;
    if (mayReadLater) this.gpuQueue.wait(host.context, false);
    // A quick frame of the engine's own draws is shown unread, and drawn again if it is examined.
    const isReadLater = mayReadLater && realNow() - started < QUICK_DRAW_MS;
    const pixels = isWanted && !isReadLater ? readPicture(host.context) : null;
    const submitMs = realNow() - started;
    if (request.shown) signals.show(await this.takeBitmap(mayReadLater || pixels !== null));
    if (host.context.isContextLost()) throw new SceneFailure(CONTEXT_LOST);
    const blank = !isDiagram && pixels && isBlank(pixels);
    const { diagnosing } = this;
    let found = {
      diagnosis: diagnosing.reported(rawMistake ?? host.record.mistake, examinedAt),
      withdraws: false,
    };
    let examine: typeof this.examineLate = null;
    const isPlayed = output.input.keys || output.input.pointer;
    const isDue = examinedAt !== null || (explains && blank !== false);
    // Letters that wait for the font are not yet drawn.
    if (!found.diagnosis && isDue && !isDiagram && !host.wantsFont) {
      examine = () => {
        const picture = pixels ?? this.drawAgain();
        if (explains && (blank ?? isBlank(picture)))
          return { ...found, diagnosis: diagnosing.explainBlank() };
        return examinedAt === null ? found : diagnosing.examine(picture, examinedAt, isPlayed);
      };
    }
    this.examineLate = parts.probing && !request.examineLater ? null : examine;
    if (examine && !this.examineLate) found = examine();
    else if (examinedAt !== null && !host.wantsFont) diagnosing.pass(examinedAt);
    return {
      ...output,
      params: output.params as Frame['params'],
      picture: request.withPixels ? pixels : null,
      blank,
      atBreakpoint: tickWatch.atBreakpoint,
      submitMs,
      unexamined: this.examineLate !== null,
      ...found,
    };
  }

  private drawAgain(): Image {
    const { record, backend } = this.host;
    backend.resubmit(record);
    return readPicture(backend.context);
  }

  private takeBitmap(isDrawn: boolean): ImageBitmap | Promise<ImageBitmap> {
    const { context, raw, animated } = this.host;
    if (!isDrawn) this.gpuQueue.wait(context, animated && !raw);
    if (context.isContextLost()) throw new SceneFailure(CONTEXT_LOST);
    const canvas = context.canvas as OffscreenCanvas;
    // A transfer empties the canvas, and a scene with its own context may draw on over this frame.
    return raw ? createImageBitmap(canvas) : canvas.transferToImageBitmap();
  }

  /** Hands the same record to the GPU again, now that its shaders and pipelines are built. */
  private timeSubmit(): number {
    let best = Number.POSITIVE_INFINITY;
    const until = realNow() + TIMING_MS;
    for (let i = 0; i === 0 || (i < TIMED_SUBMITS && realNow() < until); i++) {
      this.signals.alive(true);
      const started = realNow();
      this.drawAgain();
      best = Math.min(best, realNow() - started);
    }
    return best;
  }
}
