import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { renderFrames } from '../../lib/cli/frames/draw';
import { differingPixels } from '../frames/compare';
import { test } from './harness';

const dir = path.resolve('tests/frames/reference');

test('the engine reproduces the frames that native OpenGL drew', async ({ harness }) => {
  const { frames } = JSON.parse(readFileSync(path.join(dir, 'frames.json'), 'utf8'));
  const pictures = await renderFrames(harness, dir);
  expect(pictures.size).toBe(13);
  for (const frame of frames.filter(({ advisory }) => !advisory)) {
    const differing = differingPixels(pictures.get(frame.file), dir, frame);
    expect.soft(differing, frame.id).toBeLessThanOrEqual(frame.tolerance.maxDifferingPixels);
  }
});
