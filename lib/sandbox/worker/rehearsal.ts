import type { Backend } from '../../engine/backend/backend';
import { readPicture } from '../../engine/backend/read-picture';
import * as gl from '../../engine/gl';
import { changed, INITIAL_PIPELINE } from '../../engine/pipeline';
import { PixelBuffer } from '../../engine/pixel-buffer';
import { type Batch, type FrameRecord, type Mode, record } from '../../engine/record';
import { state, withStateRestored } from '../../engine/state';
import type { Texture } from '../../engine/types';
import { MAX_REHEARSED_STATES } from '../limits';
import type { Requests } from '../protocol';

// Most of a first frame's time goes on building a GPU pipeline for each state that it draws in.
// An edit seldom changes those, so the spare worker builds the last run's beforehand.

/** The states that a frame drew in, as text that only `rehearse` reads. */
export function statesOf({ batches, batchCount }: FrameRecord): string[] {
  const states = batches
    .slice(0, Math.min(batchCount, 100))
    .map(({ mode, pipeline }) => JSON.stringify({ mode, pipeline }));
  return [...new Set(states)].slice(0, MAX_REHEARSED_STATES);
}

const speck = (): Texture => gl.createTexture({ width: 1, height: 1, data: new Uint8Array(4) });

const DRAWS: Record<Mode, () => void> = {
  clear: () => gl.clear(),
  geometry: () => gl.drawRect(0, 0, 0.1, 0.1),
  lines: () => gl.drawLine(0, 0, 0.1, 0.1),
  coverage: () => gl.drawLine(0, 0, 0.1, 0.1),
  sprites: () => gl.drawTexture(speck(), [0, 0, 1, 1], 0, 0),
  pixels: () => gl.drawPixels(new PixelBuffer(1, 1)),
};

/** Draws a speck in each state, and leaves the engine as it found it. */
export function rehearse(backend: Backend, { width, height, states }: Requests['rehearse']): void {
  record.begin(width, height, false);
  withStateRestored(() => {
    for (const text of states) {
      const { mode, pipeline }: Pick<Batch, 'mode' | 'pipeline'> = JSON.parse(text);
      state.pipeline = changed(INITIAL_PIPELINE, pipeline);
      state.lineSmooth = mode === 'coverage';
      DRAWS[mode]();
    }
  });
  record.end();
  backend.submit(record);
  readPicture(backend.context);
}
