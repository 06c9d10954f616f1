import { EngineError } from './errors';
import { RawGuard } from './own-shaders';
import { surface } from './surface';

export const raw: {
  context: WebGL2RenderingContext | null;
  guard: RawGuard | null;
  /** Lets the host watch the context. */
  created?: (guard: RawGuard) => void;
} = { context: null, guard: null };

/** A context with exact pixels: opaque, one sample, and kept until it has been read. */
export function createContext(width: number, height: number): WebGL2RenderingContext {
  const context = new OffscreenCanvas(width, height).getContext('webgl2', {
    alpha: false,
    antialias: false,
    // Without this, WebKit hands over a black picture.
    preserveDrawingBuffer: true,
  });
  if (!context) throw new EngineError('no-webgl');
  return context;
}

/**
 * The surface's own WebGL2 context, to draw with in place of `gl`. For three.js:
 * `new THREE.WebGLRenderer({ context, canvas: context.canvas })`.
 * @ko 엔진의 `gl` 대신 쓸 수 있는 표면의 WebGL2 컨텍스트입니다. three.js에서는
 * `new THREE.WebGLRenderer({ context, canvas: context.canvas })`로 씁니다.
 */
export function rawContext(): WebGL2RenderingContext {
  if (!raw.context) {
    raw.context = createContext(surface.width, surface.height);
    // three's setSize writes to a style, which a canvas in a worker lacks.
    Object.assign(raw.context.canvas, { style: {} });
    raw.guard = new RawGuard(raw.context);
    raw.created?.(raw.guard);
  }
  return raw.context;
}

/** Keeps the scene's own context, if it has one, the size of the surface. */
export function fitRawCanvas(): void {
  const { width, height } = surface;
  const canvas = raw.context?.canvas;
  if (!canvas || (canvas.width === width && canvas.height === height)) return;
  Object.assign(canvas, { width, height });
  raw.context?.viewport(0, 0, width, height);
}
