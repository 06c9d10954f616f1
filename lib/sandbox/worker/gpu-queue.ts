/** Keeps frames from piling up in front of the GPU. */
export class GpuQueue {
  /** Signalled once the last frame has been drawn. */
  private fence: WebGLSync | null = null;

  /**
   * Waits until the frame that was just submitted is drawn. With `mayLag`, it is enough that the GPU
   * has taken it and has drawn the one before, so that the browser need not stand idle meanwhile.
   */
  wait(gl: WebGL2RenderingContext, mayLag: boolean): void {
    const last = this.fence;
    this.fence = mayLag ? gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) : null;
    if (mayLag) {
      gl.flush();
      // Only for the wait: the answer comes once the GPU's process has read the commands before it.
      gl.getError();
    }
    const keepsUp = mayLag && last && gl.getSyncParameter(last, gl.SYNC_STATUS) === gl.SIGNALED;
    if (last) gl.deleteSync(last);
    if (!keepsUp) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
}
