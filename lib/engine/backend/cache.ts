const FRAMES_KEPT_UNUSED = 8;

/**
 * GPU copies of things that the scene holds on the CPU. One that goes unused is freed, and made
 * again if needed, so a scene that creates a texture in every frame does not leak.
 */
export class GpuCache<Source, Copy extends { upload(): void; dispose(): void }> {
  private readonly entries = new Map<Source, { copy: Copy; used: number; version: number }>();
  private frame = 0;

  constructor(private readonly create: (source: Source) => Copy) {}

  get(source: Source, version: number): Copy {
    let entry = this.entries.get(source);
    if (!entry) {
      entry = { copy: this.create(source), used: 0, version: -1 };
      this.entries.set(source, entry);
    }
    if (entry.version !== version) entry.copy.upload();
    entry.version = version;
    entry.used = this.frame;
    return entry.copy;
  }

  nextFrame(): void {
    this.frame++;
    for (const [source, { copy, used }] of this.entries) {
      if (this.frame - used <= FRAMES_KEPT_UNUSED) continue;
      copy.dispose();
      this.entries.delete(source);
    }
  }
}
