import { Unzip, UnzipInflate } from 'fflate';
import type { Entries } from './backup';
import { Refusal, requireWithin } from './submission';

/** Deflate expands at most about 1000 times, so a step overshoots a limit by 16 MB at most. */
const STEP_BYTES = 16_384;
const READ_BYTES = 2 ** 20;

/** The wanted entries. Their size is counted while they unpack, since a header can lie. */
export async function unzip(
  zip: Blob,
  wanted: (name: string) => boolean,
  megabytes: number,
): Promise<Entries> {
  const entries: Entries = new Map();
  let unpacked = 0;
  let unfinished = 0;
  let fault: Error | null = null;
  const reader = new Unzip((entry) => {
    if (!wanted(entry.name)) return;
    requireWithin(megabytes, unpacked + (entry.originalSize ?? 0));
    const parts: Uint8Array<ArrayBuffer>[] = [];
    unfinished++;
    entry.ondata = (error, data, final) => {
      fault ??= error;
      if (error) return;
      unpacked += data.length;
      parts.push(data as Uint8Array<ArrayBuffer>);
      if (!final) return;
      entries.set(entry.name, new Blob(parts.splice(0)));
      unfinished--;
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let start = 0; start < zip.size; start += READ_BYTES) {
      const bytes = new Uint8Array(await zip.slice(start, start + READ_BYTES).arrayBuffer());
      for (let at = 0; at < bytes.length; at += STEP_BYTES) {
        reader.push(bytes.subarray(at, at + STEP_BYTES), start + at + STEP_BYTES >= zip.size);
        requireWithin(megabytes, unpacked);
        if (fault) throw fault;
      }
    }
    if (unfinished > 0) throw new Error('unexpected EOF');
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('damaged', { detail: `ZIP: ${(error as Error).message}` });
  }
  return entries;
}
