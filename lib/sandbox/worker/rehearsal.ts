import type { Backend } from '../../engine/backend/backend';
import { readPicture } from '../../engine/backend/read-picture';
import * as gl from '../../engine/gl';
import { changed, INITIAL_PIPELINE } from '../../engine/pipeline';
import { PixelBuffer } from '../../engine/pixel-buffer';
import { type Batch, type Mode, record } from '../../engine/record';
import { state, withStateRestored } from '../../engine/state';
import type { Texture } from '../../engine/types';
import type { Program, Requests } from '../protocol';
import { ENTRY_FILE } from '../scene';
import { Stage } from './stage';

// Most of a first frame's time goes on building a GPU pipeline for each state that it draws in.
// An edit seldom changes those, so the spare worker builds the last run's beforehand.

/** Running it has V8 compile the code that starts a scene. It leaves no state behind. */
const IDLE_PROGRAM: Program = {
  modules: {
    [ENTRY_FILE]: `const { gl } = require('engine');
exports.draw = () => { gl.ortho(0, 1, 0, 1, -1, 1); gl.translate(1, 1); gl.rotate(1); gl.clear(); };`,
  },
  language: 'en',
  images: {},
  artNames: [],
  dropped: null,
  three: null,
  font: null,
  sites: null,
};

/** Chromium may build a pipeline again just after its first use, which in software takes 6 ms. */
const PASSES = 4;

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
export async function rehearse(
  backend: Backend,
  { width, height, states }: Requests['rehearse'],
): Promise<void> {
  const stage = new Stage(
    backend,
    { program: IDLE_PROGRAM, seed: 1, epoch: 0, params: {} },
    () => {},
  );
  await stage.play({ ticks: [{ time: 0, events: [] }], live: true });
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
  for (let pass = 0; pass < PASSES; pass++) {
    backend.submit(record);
    readPicture(backend.context);
  }
}
