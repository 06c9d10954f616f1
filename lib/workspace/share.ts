import { fromByteArray } from 'base64-js';
import * as v from 'valibot';
import { MAX_FILES } from '../sandbox/limits';
import { FILE_NAME } from '../sandbox/scene';

const VERSION = 1;
const MAX_UNPACKED_BYTES = 1_000_000;
const FRAGMENT = /^#?code=(\d*)\.?(.*)$/s;

const fileName = v.pipe(v.string(), v.regex(FILE_NAME));

const SharedSchema = v.object({
  /** The course's scene that the code started from, which also says what pictures it may load. */
  origin: v.nullable(v.pipe(v.string(), v.regex(/^[^./?#\\%]+(\/[^./?#\\%]+){1,2}$/))),
  name: v.pipe(v.string(), v.maxLength(200)),
  /** Every file, so that the link outlives changes to the course. */
  files: v.pipe(v.record(fileName, v.string()), v.minEntries(1), v.maxEntries(MAX_FILES)),
  hashes: v.record(fileName, v.string()),
  edited: v.array(fileName),
});

export type Shared = v.InferOutput<typeof SharedSchema>;

export class ShareError extends Error {
  constructor(readonly reason: 'damaged' | 'too-large' | 'newer') {
    super(reason);
  }
}

export const carriesCode = (fragment: string): boolean => FRAGMENT.test(fragment);

/** `code=1.` and then the JSON, gzipped, in URL-safe base 64. */
export async function packShare(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  if (json.size > MAX_UNPACKED_BYTES) throw new ShareError('too-large');
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('gzip')),
  ).arrayBuffer();
  const base64 = fromByteArray(new Uint8Array(packed));
  return `code=${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Small pieces, so that unpacking stops soon after the limit however well the data was packed. */
const PIECE_BYTES = 512;

export async function unpackShare(fragment: string): Promise<Shared> {
  const [, version, data = ''] = FRAGMENT.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new ShareError('newer');
  if (data.length > 2 * MAX_UNPACKED_BYTES) throw new ShareError('too-large');
  try {
    // Mail and chat programs break long links across lines.
    const base64 = decodeURIComponent(data).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    let read = 0;
    let unpacked = 0;
    const pieces = new ReadableStream<Uint8Array<ArrayBuffer>>({
      pull(stream) {
        if (read >= bytes.length) stream.close();
        else stream.enqueue(bytes.slice(read, read + PIECE_BYTES));
        read += PIECE_BYTES;
      },
    });
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        unpacked += chunk.length;
        if (unpacked > MAX_UNPACKED_BYTES) stream.error(new ShareError('too-large'));
        else stream.enqueue(chunk);
      },
    });
    const text = pieces.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    const json = await new Response(text).json().catch(() => {
      throw new ShareError(unpacked > MAX_UNPACKED_BYTES ? 'too-large' : 'damaged');
    });
    return v.parse(SharedSchema, json);
  } catch (error) {
    throw error instanceof ShareError ? error : new ShareError('damaged');
  }
}
