import { Matrix4 } from 'three';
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
  mode: Mode,
  viewport: Viewport,
  texture: Texels | null,
  pipeline: Pipeline = state.pipeline,
): CallNote | null {
  record.startCall(name, mode, pipeline, viewport, texture);
  return noteCall(name);
}
