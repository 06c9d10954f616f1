import type { Dropped, DroppedLevel, FileKind } from '../engine/files';
import type { Image } from '../engine/types';
import type { Chosen, StoredFile } from '../workspace/file-store';
import { fileName, matchesFor } from './names';
import { placeholderTexture } from './placeholder';
import type { Contents, Fault, Read } from './reading';

export interface FileFault extends Fault {
  path: string;
}

/** What the scene gets, and what the reader should know about it. */
export interface Assembly {
  dropped: Dropped;
  /** Paths in the level for which there is no file. */
  missing: string[];
  /** Files that are kept and wanted, but cannot be read. */
  broken: FileFault[];
  reducedFrom: { width: number; height: number } | null;
}

export const nothingAssembled = (): Assembly => ({
  dropped: { level: null, heightmap: null },
  missing: [],
  broken: [],
  reducedFrom: null,
});

export async function assemble(files: StoredFile[], chosen: Chosen, read: Read): Promise<Assembly> {
  const assembly = nothingAssembled();
  const textureFiles = files.filter(({ role }) => role !== 'level');
  const textures = new Map<string, Image>();

  async function findTexture(wanted: string): Promise<Image> {
    const matches = matchesFor(wanted, textureFiles);
    const faults: FileFault[] = [];
    for (const { path, blob } of matches) {
      const reading = await read('texture', blob);
      if ('contents' in reading) return reading.contents;
      faults.push({ path, ...reading.fault });
    }
    if (faults.length > 0) assembly.broken.push(faults[0]);
    else assembly.missing.push(wanted);
    return placeholderTexture();
  }

  async function texture(wanted: string): Promise<Image> {
    const image = textures.get(wanted) ?? (await findTexture(wanted));
    textures.set(wanted, image);
    return image;
  }

  async function dress(name: string, cub: Contents['level']): Promise<DroppedLevel> {
    const { texturePaths: paths, ...level } = cub;
    return {
      name,
      ...level,
      textures: {
        north: await texture(paths.north),
        south: await texture(paths.south),
        west: await texture(paths.west),
        east: await texture(paths.east),
        sprite: paths.sprite === null ? null : await texture(paths.sprite),
      },
    };
  }

  async function open<K extends FileKind>(kind: K): Promise<[string, Contents[K]] | null> {
    const file = files.find(({ path, role }) => role === kind && path === chosen[kind]);
    if (!file) return null;
    const reading = await read(kind, file.blob);
    if ('contents' in reading) return [fileName(file.path), reading.contents];
    assembly.broken.push({ path: file.path, ...reading.fault });
    return null;
  }

  const level = await open('level');
  if (level) assembly.dropped.level = await dress(...level);
  const heightmap = await open('heightmap');
  if (heightmap) {
    const [name, { original, ...map }] = heightmap;
    assembly.dropped.heightmap = { name, ...map };
    const isReduced = original.width > map.width || original.height > map.height;
    assembly.reducedFrom = isReduced ? original : null;
  }
  return assembly;
}
