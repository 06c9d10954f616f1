import { Matrix4 } from 'three/src/math/Matrix4.js';
import type { Mistake } from './mistakes';
import { INITIAL_PIPELINE, type Pipeline } from './pipeline';
import { type CallNote, type Mode, record, type Viewport } from './record';
import type { Texels } from './texture';
import { packColor } from './vertices';

const DEFAULT_SURFACE: Viewport = [0, 0, 480, 320];

/** Everything that `gl` remembers between calls. */
export const state = {
  surface: DEFAULT_SURFACE,
  viewport: DEFAULT_SURFACE,
  pipeline: INITIAL_PIPELINE,
  color: packColor(1, 1, 1, 1),
  clearColor: packColor(0, 0, 0, 1),
  lineWidth: 1,
  lineSmooth: false,
  stackDepth: 0,
  projectionMistake: null as Mistake | null,
  viewMistake: null as Mistake | null,
};

export const projection = new Matrix4();
export const modelview = new Matrix4();

const combined = new Matrix4();
let combinedIsStale = true;

export function matricesChanged(): void {
  combinedIsStale = true;
}

/** projection x modelview, column by column. */
export function toClipSpace(): number[] {
  if (combinedIsStale) combined.multiplyMatrices(projection, modelview);
  combinedIsStale = false;
  const earlier = state.projectionMistake ?? state.viewMistake;
  if (earlier) record.adopt(earlier);
  return combined.elements;
}

/** Moves a point to where it lands: pixels from the bottom left, and a depth. */
export function toWindow(point: { x: number; y: number; z: number }): void {
  const m = toClipSpace();
  const { x, y, z } = point;
  const { viewport } = state;
  const w = m[3] * x + m[7] * y + m[11] * z + m[15];
  point.x = viewport[0] + (((m[0] * x + m[4] * y + m[8] * z + m[12]) / w + 1) / 2) * viewport[2];
  point.y = viewport[1] + (((m[1] * x + m[5] * y + m[9] * z + m[13]) / w + 1) / 2) * viewport[3];
  point.z = ((m[2] * x + m[6] * y + m[10] * z + m[14]) / w + 1) / 2;
}

const saved = { ...state };
const savedProjection = new Matrix4();
const savedModelview = new Matrix4();

/** What `draw` changes ends with its frame, so drawing a frame again gives the same picture. */
export function withStateRestored(draw: () => void): void {
  Object.assign(saved, state);
  savedProjection.copy(projection);
  savedModelview.copy(modelview);
  try {
    draw();
  } finally {
    Object.assign(state, saved);
    projection.copy(savedProjection);
    modelview.copy(savedModelview);
    matricesChanged();
  }
}

/** The note for the call just started, or null unless the frame is traced. */
export function noteCall(name: string): CallNote | null {
  return record.notes ? record.note(name, modelview.elements, projection.elements) : null;
}

export function startCall(
  name: string,
  mode: Exclude<Mode, 'clear'>,
  viewport: Viewport,
  texture: Texels | null,
  pipeline: Pipeline = state.pipeline,
): CallNote | null {
  record.startCall(name, mode, pipeline, viewport, texture);
  return noteCall(name);
}
