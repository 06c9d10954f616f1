import * as THREE from 'three';
import type { Sampling, Texels } from '../texture';
import { VERTEX_FLOATS, type Vertices } from '../vertices';

const FILTERS: Record<Sampling['minFilter'], THREE.MinificationTextureFilter> = {
  NEAREST: THREE.NearestFilter,
  LINEAR: THREE.LinearFilter,
  NEAREST_MIPMAP_NEAREST: THREE.NearestMipmapNearestFilter,
  LINEAR_MIPMAP_NEAREST: THREE.LinearMipmapNearestFilter,
  NEAREST_MIPMAP_LINEAR: THREE.NearestMipmapLinearFilter,
  LINEAR_MIPMAP_LINEAR: THREE.LinearMipmapLinearFilter,
};

const WRAPS: Record<Sampling['wrap'], THREE.Wrapping> = {
  CLAMP_TO_EDGE: THREE.ClampToEdgeWrapping,
  REPEAT: THREE.RepeatWrapping,
  MIRRORED_REPEAT: THREE.MirroredRepeatWrapping,
};

export function createTexture({ data, width, height, sampling }: Texels): THREE.DataTexture {
  const texture = new THREE.DataTexture(data, width, height);
  texture.minFilter = FILTERS[sampling.minFilter];
  texture.magFilter = sampling.magFilter === 'LINEAR' ? THREE.LinearFilter : THREE.NearestFilter;
  texture.wrapS = texture.wrapT = WRAPS[sampling.wrap];
  texture.generateMipmaps = sampling.mipmaps;
  return texture;
}

/** A `Vertices` on the GPU. */
export class GpuGeometry extends THREE.BufferGeometry {
  private readonly floats: THREE.InterleavedBuffer;
  private readonly colors: THREE.BufferAttribute;
  private readonly order: THREE.BufferAttribute;

  constructor(private readonly source: Vertices) {
    super();
    this.floats = new THREE.InterleavedBuffer(source.floats, VERTEX_FLOATS);
    this.colors = new THREE.BufferAttribute(new Uint8Array(source.colors.buffer), 4, true);
    this.order = new THREE.BufferAttribute(source.indices, 1);
    this.setAttribute('position', new THREE.InterleavedBufferAttribute(this.floats, 4, 0));
    this.setAttribute('texCoord', new THREE.InterleavedBufferAttribute(this.floats, 2, 4));
    this.setAttribute('color', this.colors);
    this.setIndex(this.order);
    // Nothing is culled or sorted by bounds, so three need not work them out.
    this.boundingSphere = new THREE.Sphere();
  }

  /** True once the source has moved to larger arrays. */
  get outgrown(): boolean {
    return this.floats.array !== this.source.floats || this.order.array !== this.source.indices;
  }

  upload(): void {
    const { count, indexCount } = this.source;
    const parts = [this.floats, this.colors, this.order];
    [count * VERTEX_FLOATS, count * 4, indexCount].forEach((length, i) => {
      parts[i].clearUpdateRanges();
      parts[i].addUpdateRange(0, length);
      parts[i].needsUpdate = true;
    });
  }
}

const FRAMES_KEPT_UNUSED = 8;

/**
 * GPU copies of things that the scene holds on the CPU. One that goes unused is freed, and made
 * again if needed, so a scene that creates a texture in every frame does not leak.
 */
export class GpuCache<Source, Copy extends { dispose(): void }> {
  private readonly entries = new Map<Source, { copy: Copy; used: number; version: number }>();
  private frame = 0;

  constructor(
    private readonly create: (source: Source) => Copy,
    private readonly refresh: (copy: Copy) => void,
  ) {}

  get(source: Source, version: number): Copy {
    let entry = this.entries.get(source);
    if (!entry) {
      entry = { copy: this.create(source), used: 0, version: -1 };
      this.entries.set(source, entry);
    }
    if (entry.version !== version) this.refresh(entry.copy);
    entry.version = version;
    entry.used = this.frame;
    return entry.copy;
  }

  drop(source: Source): void {
    this.entries.get(source)?.copy.dispose();
    this.entries.delete(source);
  }

  nextFrame(): void {
    this.frame++;
    for (const [source, { used }] of this.entries) {
      if (this.frame - used > FRAMES_KEPT_UNUSED) this.drop(source);
    }
  }
}
