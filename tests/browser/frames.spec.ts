import { expectReferenceFrames } from '../frames/compare';
import { test } from './harness';

test('the engine reproduces the frames that native OpenGL drew', ({ harness }) =>
  expectReferenceFrames(harness));
