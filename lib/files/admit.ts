import type { FileKind } from '../engine/files';
import { requireFileSize } from '../formats/file-size';
import { FormatError } from '../formats/format-error';
import type { StoredFile } from '../workspace/file-store';
import type { FileFault } from './assemble';
import { type Incoming, MAX_ENTRIES } from './gather';
import { hasNoExtension, isLoose, matchesFor } from './names';
import type { Fault, Read, Role } from './reading';

const MAX_KEPT_FILES = 2000;
const MAX_KEPT_MEGABYTES = 256;

export const TOO_MUCH: Fault = {
  cause: 'too-many-files',
  values: { count: MAX_KEPT_FILES, megabytes: MAX_KEPT_MEGABYTES },
};

const isCub = ({ path }: Incoming): boolean => /\.cub$/i.test(path);
const isRaster = ({ path }: Incoming): boolean => /\.(png|bmp|jpe?g)$/i.test(path);
const isXpm = ({ path }: Incoming): boolean => /\.xpm$/i.test(path);

export function isTooMuch(files: Incoming[]): boolean {
  const bytes = files.reduce((sum, { blob }) => sum + blob.size, 0);
  return files.length > MAX_KEPT_FILES || bytes > MAX_KEPT_MEGABYTES * 2 ** 20;
}

function sizeFault({ blob }: Incoming): Fault | null {
  try {
    requireFileSize(blob.size);
    return null;
  } catch (error) {
    if (error instanceof FormatError) return { cause: error.cause, values: error.values };
    throw error;
  }
}

/**
 * Sorts a drop into files to keep and files to refuse. A level or heightmap must be valid to be
 * kept; a texture is read only when a level wants it. What else lies in a folder is passed over.
 */
export async function admit(
  incoming: Incoming[],
  kinds: readonly FileKind[],
  /** Paths already known to name textures. */
  wantedBefore: string[],
  read: Read,
): Promise<{ kept: StoredFile[]; refused: FileFault[] }> {
  const kept: StoredFile[] = [];
  const refused: FileFault[] = [];
  const wanted = new Set(wantedBefore);
  const at = Date.now();
  const sorted = incoming
    .map((file) => ({ ...file, at }))
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
  const usable = sorted.filter((f) => !sizeFault(f) && (isCub(f) || isXpm(f) || isRaster(f)));
  if (incoming.length > MAX_ENTRIES || isTooMuch(usable)) {
    return { kept, refused: [{ path: '', ...TOO_MUCH }] };
  }

  async function faultOf(file: Incoming, role: Role): Promise<Fault | null> {
    // A copy, because a File can no longer be read once it has changed on disk.
    const bytes = await file.blob.arrayBuffer().catch(() => null);
    if (!bytes) return { cause: 'unreadable' };
    const blob = new Blob([bytes]);
    const reading = role === 'texture' ? null : await read(role, blob);
    if (reading && 'fault' in reading) return reading.fault;
    if (reading && 'texturePaths' in reading.contents) {
      for (const path of Object.values(reading.contents.texturePaths)) if (path) wanted.add(path);
    }
    kept.push({ path: file.path, role, blob, at });
    return null;
  }

  async function take(file: Incoming, role: Role): Promise<void> {
    const fault = sizeFault(file) ?? (await faultOf(file, role));
    if (fault) refused.push({ path: file.path, ...fault });
  }

  const takesLevels = kinds.includes('level');
  const takesHeightmaps = kinds.includes('heightmap');
  const levels = takesLevels ? sorted.filter(isCub) : [];
  const others = sorted.filter((file) => !takesLevels || !isCub(file));
  for (const file of levels) await take(file, 'level');

  const named = new Set([...wanted].flatMap((path) => matchesFor(path, others)));
  for (const file of others) {
    const loose = isLoose(file.path);
    const isPicture = isXpm(file) || isRaster(file);
    // A texture's name need not have an extension.
    const isBare = hasNoExtension(file.path) && (loose || named.has(file));
    const forLevel = !takesHeightmaps || levels.length > 0 || isXpm(file) || named.has(file);
    if (takesLevels && forLevel && (isPicture || isBare)) await take(file, 'texture');
    else if (takesHeightmaps && (isRaster(file) || loose)) await take(file, 'heightmap');
    else if (loose) refused.push({ path: file.path, cause: 'not-for-a-level' });
  }
  if (kept.length + refused.length === 0) refused.push({ path: '', cause: 'nothing-usable' });
  return { kept, refused };
}
