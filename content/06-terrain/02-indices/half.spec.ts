import { expect, test } from '@playwright/test';
import { Harness } from '../../../lib/cli/harness/harness';
import { compareCoverage, playScene } from './testing/play';

test('six triangles cover the pixels that OpenGL covers', async () => {
  const [picture] = await Harness.use((harness) =>
    playScene(harness, 'terrain/indices/half'),
  );
  const { differing, allowed } = compareCoverage(picture, 'E_terrain_half');
  expect(differing).toBeLessThanOrEqual(allowed);
});
