import { FormatError } from './format-error';

const MAX_FILE_MEGABYTES = 32;

/** Call this with the size on disk, before the file is read. */
export function requireFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_MEGABYTES * 2 ** 20) return;
  throw new FormatError('file-too-large', null, { limit: MAX_FILE_MEGABYTES });
}
