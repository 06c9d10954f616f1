import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { JpegWasm } from '../formats/jpeg';

const WASM = '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm';

export const jpegWasm: JpegWasm = () =>
  new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(WASM)));
