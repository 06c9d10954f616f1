import type { Image } from '../../engine/types';
import { type SandboxedWorker, SandboxFrame, type WorkerSource } from './iframe';

/** A picture that has stood for this long is copied to the page. */
const KEEP_AFTER_MS = 300;

/**
 * Where a sandbox's picture is shown. Workers hand their frames to an iframe in their own process,
 * which spares a copy between processes. The iframe lies over a canvas of the page, which keeps the
 * last picture that stood still in case that process crashes.
 */
export class Display implements WorkerSource {
  private canvas: HTMLCanvasElement | null = null;
  private keepTimer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the iframe has a newer picture than the canvas. */
  private ahead = false;
  private keeping: Promise<void> = Promise.resolve();

  private readonly frame = new SandboxFrame((element) => {
    // The canvas is the picture to assistive technology, and the page above takes all input.
    element.inert = true;
    element.setAttribute('aria-hidden', 'true');
    element.tabIndex = -1;
    this.canvas?.after(element);
  });

  /** A ref for the page's canvas. */
  readonly attach = (canvas: HTMLCanvasElement | null): void => {
    this.canvas = canvas;
    if (canvas) return;
    clearTimeout(this.keepTimer);
    this.frame.close();
  };

  async spawn(): Promise<SandboxedWorker> {
    const worker = await this.frame.spawn();
    const show = async (): Promise<void> => {
      await worker.show();
      this.setAhead(true);
      clearTimeout(this.keepTimer);
      this.keepTimer = setTimeout(() => this.keep(), KEEP_AFTER_MS);
    };
    return { ...worker, show };
  }

  /** The bytes of the picture on screen. It needs no worker. */
  async readPicture(): Promise<Image | null> {
    await this.keep();
    const { canvas } = this;
    return canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height) ?? null;
  }

  private setAhead(ahead: boolean): void {
    if (ahead === this.ahead) return;
    this.ahead = ahead;
    // Otherwise the browser would draw the covered picture too, under each new one.
    if (this.canvas) this.canvas.style.opacity = ahead ? '0' : '';
  }

  private keep(): Promise<void> {
    if (!this.ahead) return this.keeping;
    this.setAhead(false);
    this.keeping = this.frame.copyPicture().then((copy) => {
      if (!copy || !this.canvas) return;
      Object.assign(this.canvas, { width: copy.width, height: copy.height });
      this.canvas.getContext('2d')?.drawImage(copy, 0, 0);
      copy.close();
    });
    return this.keeping;
  }
}
