import { Buffer } from 'buffer/';
import { type Role, readerWith } from './reading';

/** In base 64, put in by the bundler. */
declare const JPEG_WASM: string;

// bmp-ts expects Node's global.
Object.assign(globalThis, { Buffer });
const read = readerWith(() => new Uint8Array(Buffer.from(JPEG_WASM, 'base64')));

addEventListener('message', async ({ data }: MessageEvent<{ role: Role; blob: Blob }>) => {
  postMessage(await read(data.role, data.blob));
});
