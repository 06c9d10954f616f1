import { EngineError, type MessageValues } from './errors';
import {
  currentStack,
  expectedMistakes,
  type Mistake,
  type MistakeKind,
  mistake,
} from './mistakes';
import { INITIAL_PIPELINE, type Pipeline } from './pipeline';
import type { Texels } from './texture';
import type { Crop } from './types';
import { Vertices } from './vertices';

export type Viewport = readonly [x: number, y: number, width: number, height: number];

/**
 * - `geometry`: the scene's own triangles, the only ones that culling applies to.
 * - `quads`: rectangles that the engine placed on the surface.
 * - `coverage`: smooth lines, whose u and v are distances from the edges in pixels.
 * - `pixels`: a pixel buffer, whose texels are 0x00RRGGBB words.
 */
export const MODES = ['clear', 'geometry', 'quads', 'coverage', 'pixels'] as const;
export type Mode = (typeof MODES)[number];

/** Consecutive calls that share all their state, and so reach the GPU as one draw. */
export class Batch {
  mode: Mode = 'clear';
  pipeline: Pipeline = INITIAL_PIPELINE;
  viewport: Viewport = [0, 0, 0, 0];
  texture: Texels | null = null;
  firstIndex = 0;
  indexCount = 0;
  /** A retained mesh in place of the frame's own vertices, with the matrix and colour for it. */
  mesh: Vertices | null = null;
  readonly matrix = new Float32Array(16);
  /** A mesh's tint or a clear's colour, packed; null where a clear leaves the colours. */
  color: number | null = null;
  clearsDepth = false;
}

/** What a traced frame keeps about one call, beyond what drawing needs. */
export interface CallNote {
  name: string;
  stack: string;
  batch: number;
  firstVertex: number;
  firstIndex: number;
  modelview: number[];
  projection: number[];
  /** As the scene gave them, three numbers a vertex. */
  positions?: ArrayLike<number>;
  crop?: Crop;
  /** The memory of the pixel buffer that the call showed. */
  pixelMemory?: ArrayBufferLike;
}

const MAX_BATCHES = 100_000;
const MAX_NOTES = 100_000;

/** One frame as data. Draw calls append to it; the back end, inspector and checks read it. */
export class FrameRecord {
  width = 0;
  height = 0;
  /** Grows with every frame, so that the back end knows when to upload again. */
  serial = 0;
  open = false;
  readonly vertices = new Vertices();
  /** Reused from frame to frame: only the first `batchCount` belong to this one. */
  readonly batches: Batch[] = [];
  batchCount = 0;
  callCount = 0;
  /** Null unless the frame is traced. */
  notes: CallNote[] | null = null;
  mistake: Mistake | null = null;

  begin(width: number, height: number, traced: boolean): void {
    this.width = width;
    this.height = height;
    this.serial++;
    this.open = true;
    this.vertices.count = 0;
    this.vertices.indexCount = 0;
    this.batchCount = 0;
    this.callCount = 0;
    this.notes = traced ? [] : null;
    this.mistake = null;
  }

  end(): void {
    this.closeBatch();
    this.open = false;
  }

  /** Counts a call, and starts a batch for it unless it can join the last one. */
  startCall(
    name: string,
    mode: Mode,
    pipeline: Pipeline,
    viewport: Viewport,
    texture: Texels | null,
    mesh: Vertices | null = null,
  ): Batch {
    if (!this.open) throw new EngineError('outside-draw', { call: `gl.${name}` });
    this.callCount++;
    const last = this.batchCount > 0 ? this.batches[this.batchCount - 1] : null;
    const joins =
      last?.mode === mode &&
      last.pipeline === pipeline &&
      last.viewport === viewport &&
      last.texture === texture &&
      last.mesh === null &&
      mesh === null &&
      mode !== 'clear';
    return joins ? last : this.startBatch(mode, pipeline, viewport, texture, mesh);
  }

  private startBatch(
    mode: Mode,
    pipeline: Pipeline,
    viewport: Viewport,
    texture: Texels | null,
    mesh: Vertices | null,
  ): Batch {
    if (this.batchCount === MAX_BATCHES) {
      throw new EngineError('too-many-batches', { limit: MAX_BATCHES });
    }
    this.closeBatch();
    this.batches[this.batchCount] ??= new Batch();
    const batch = this.batches[this.batchCount++];
    batch.mode = mode;
    batch.pipeline = pipeline;
    batch.viewport = viewport;
    batch.texture = texture;
    batch.mesh = mesh;
    batch.color = null;
    batch.firstIndex = mesh ? 0 : this.vertices.indexCount;
    if (texture?.alpha) this.checkAlpha(texture, pipeline);
    return batch;
  }

  /** Notes the call just started. Only for traced frames. */
  note(name: string, modelview: number[], projection: number[]): CallNote {
    if (this.callCount > MAX_NOTES) throw new EngineError('too-many-calls', { limit: MAX_NOTES });
    const note: CallNote = {
      name,
      stack: currentStack(),
      batch: this.batchCount - 1,
      firstVertex: this.vertices.count,
      firstIndex: this.vertices.indexCount,
      modelview: [...modelview],
      projection: [...projection],
    };
    this.notes?.push(note);
    return note;
  }

  /** Keeps the frame's first mistake, as later ones often follow from it. */
  report(kind: MistakeKind, values: MessageValues, variant?: string): void {
    if (!this.mistake && !expectedMistakes.has(kind)) this.mistake = mistake(kind, values, variant);
  }

  /** Keeps a mistake made earlier, whose effect shows only in this frame. */
  adopt(earlier: Mistake): void {
    if (!expectedMistakes.has(earlier.kind)) this.mistake ??= earlier;
  }

  private closeBatch(): void {
    if (this.batchCount === 0) return;
    const batch = this.batches[this.batchCount - 1];
    batch.indexCount = (batch.mesh ?? this.vertices).indexCount - batch.firstIndex;
  }

  private checkAlpha({ alpha }: Texels, { blend, srcFactor, dstFactor }: Pipeline): void {
    if (!blend || dstFactor !== 'ONE_MINUS_SRC_ALPHA' || !alpha) return;
    if (srcFactor === (alpha === 'straight' ? 'ONE' : 'SRC_ALPHA')) {
      this.report('alpha-mismatch', {}, alpha);
    }
  }
}

export const record = new FrameRecord();
