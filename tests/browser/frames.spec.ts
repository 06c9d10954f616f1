import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { renderFrames } from '../../lib/cli/frames/draw';
import { Harness } from '../../lib/cli/harness/harness';
import { differingPixels } from '../frames/compare';

const dir = path.resolve('tests/frames/reference');

test('the engine reproduces the frames that native OpenGL drew', async () => {
  const { frames } = JSON.parse(readFileSync(path.join(dir, 'frames.json'), 'utf8'));
  const pictures = await Harness.use((harness) => renderFrames(harness, dir));
  expect(pictures.size).toBe(13);
  for (const frame of frames.filter(({ advisory }) => !advisory)) {
    const differing = differingPixels(pictures.get(frame.file), dir, frame);
    expect.soft(differing, frame.id).toBeLessThanOrEqual(frame.tolerance.maxDifferingPixels);
  }
});
