import type { Texture } from './types';

export const MIN_FILTERS = [
  'NEAREST',
  'LINEAR',
  'NEAREST_MIPMAP_NEAREST',
  'LINEAR_MIPMAP_NEAREST',
  'NEAREST_MIPMAP_LINEAR',
  'LINEAR_MIPMAP_LINEAR',
] as const;
export const MAG_FILTERS = ['NEAREST', 'LINEAR'] as const;
export const WRAPS = ['CLAMP_TO_EDGE', 'REPEAT', 'MIRRORED_REPEAT'] as const;

export interface Sampling {
  minFilter: (typeof MIN_FILTERS)[number];
  magFilter: (typeof MAG_FILTERS)[number];
  wrap: (typeof WRAPS)[number];
  mipmaps: boolean;
}

const PLAIN_SAMPLING: Sampling = {
  minFilter: 'NEAREST',
  magFilter: 'NEAREST',
  wrap: 'CLAMP_TO_EDGE',
  mipmaps: false,
};

/** A texture's texels as they are uploaded: row 0 is t = 0. */
export class Texels implements Texture {
  /** Grows when `data` changes. */
  version = 0;
  /** Set only where the texels would look wrong under the other kind's blend function. */
  alpha: 'straight' | 'premultiplied' | null = null;
  readonly data: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly sampling: Sampling = PLAIN_SAMPLING,
  ) {
    this.data = new Uint8Array(width * height * 4);
  }

  /** As in WebGL, a filter that wants mipmaps and finds none reads opaque black. */
  get incomplete(): boolean {
    return this.sampling.minFilter.includes('MIPMAP') && !this.sampling.mipmaps;
  }
}
