import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GpuQueue } from './gpu-queue';

/** A GPU that draws only when it is told to, or when a pixel is read. */
function fakeGpu() {
  const gpu = { submitted: 0, drawn: 0, reads: 0, fences: new Set() };
  const gl = {
    SIGNALED: 'signalled',
    fenceSync: () => [...gpu.fences.add({ frame: gpu.submitted })].at(-1),
    deleteSync: (fence) => gpu.fences.delete(fence),
    getSyncParameter: ({ frame }) => (frame <= gpu.drawn ? 'signalled' : 'waiting'),
    readPixels: () => Object.assign(gpu, { drawn: gpu.submitted, reads: gpu.reads + 1 }),
    flush() {},
    getError() {},
  };
  const queue = new GpuQueue();
  const submit = (mayLag, hasCaughtUp) => {
    if (hasCaughtUp) gpu.drawn = gpu.submitted;
    gpu.submitted++;
    queue.wait(gl, mayLag);
  };
  return { gpu, submit };
}

test('at most one frame waits to be drawn, and none where the frame may not lag', () => {
  const frames = fc.array(fc.tuple(fc.boolean(), fc.boolean()));
  const holds = fc.property(frames, (all) => {
    const { gpu, submit } = fakeGpu();
    for (const [mayLag, hasCaughtUp] of all) {
      submit(mayLag, hasCaughtUp);
      expect(gpu.submitted - gpu.drawn).toBeLessThanOrEqual(Number(mayLag));
      expect(gpu.fences.size).toBe(Number(mayLag));
    }
  });
  fc.assert(holds, { seed: 1 });
});

test('a GPU that keeps up is waited for only in the first frame', () => {
  const { gpu, submit } = fakeGpu();
  for (let frame = 0; frame < 10; frame++) submit(true, true);
  expect(gpu.reads).toBe(1);
});
