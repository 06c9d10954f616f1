import { Unzlib, zlibSync } from 'fflate';
import { requireImageSize } from './format-error';
import { viewOf } from './raster';

// fast-png inflates without a bound, fails on damaged text or profiles, and misreads interlaced
// files of under 8 bits. So it is handed each pass as a plain PNG that holds nothing else.

const SIGNATURE_BYTES = 8;
/** Length and type before the body, and a checksum after it, which fast-png does not read. */
const CHUNK_FRAME_BYTES = 12;
const CHANNELS_BY_COLOR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** Deflate expands about 1000 times at most, so this much input gives at most 16 MB. */
const INFLATE_STEP_BYTES = 16_384;

type Lattice = [left: number, top: number, stepX: number, stepY: number];
const WHOLE: Lattice[] = [[0, 0, 1, 1]];
const ADAM7: Lattice[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export interface PngHeader {
  width: number;
  height: number;
  depth: number;
  colorType: number;
  interlaced: boolean;
}

export const isIndexed = ({ colorType }: PngHeader): boolean => colorType === 3;

export function readPngHeader(bytes: Uint8Array): PngHeader {
  const view = viewOf(bytes);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const [depth, colorType] = [view.getUint8(24), view.getUint8(25)];
  const depths = { 0: [1, 2, 4, 8, 16], 3: [1, 2, 4, 8] }[colorType] ?? [8, 16];
  const known = colorType in CHANNELS_BY_COLOR_TYPE && depths.includes(depth);
  if (!known || width * height === 0) throw new Error('The PNG header is not valid.');
  requireImageSize(width, height);
  return { width, height, depth, colorType, interlaced: view.getUint8(28) !== 0 };
}

function* bodiesOf(bytes: Uint8Array, type: string): Generator<Uint8Array> {
  const view = viewOf(bytes);
  const wanted = viewOf(new TextEncoder().encode(type)).getUint32(0);
  for (let at = SIGNATURE_BYTES; at + 8 <= bytes.length; ) {
    const length = view.getUint32(at);
    if (view.getUint32(at + 4) === wanted) yield bytes.subarray(at + 8, at + 8 + length);
    at += CHUNK_FRAME_BYTES + length;
  }
}

function inflateRows(bytes: Uint8Array, length: number): Uint8Array {
  const rows = new Uint8Array(length);
  let filled = 0;
  const inflater = new Unzlib((part) => {
    if (filled < length) rows.set(part.subarray(0, length - filled), filled);
    filled += part.length;
  });
  for (const body of bodiesOf(bytes, 'IDAT')) {
    for (let at = 0; at < body.length; at += INFLATE_STEP_BYTES) {
      inflater.push(body.subarray(at, at + INFLATE_STEP_BYTES));
      if (filled >= length) return rows;
    }
  }
  inflater.push(new Uint8Array(0), true);
  if (filled < length) throw new Error('The PNG ends before its last row.');
  return rows;
}

function assemble(signature: Uint8Array, chunks: [type: string, body: Uint8Array][]): Uint8Array {
  const size = chunks.reduce((sum, [, body]) => sum + CHUNK_FRAME_BYTES + body.length, 0);
  const file = new Uint8Array(SIGNATURE_BYTES + size);
  file.set(signature);
  let at = SIGNATURE_BYTES;
  for (const [type, body] of chunks) {
    viewOf(file).setUint32(at, body.length);
    file.set(new TextEncoder().encode(type), at + 4);
    file.set(body, at + 8);
    at += CHUNK_FRAME_BYTES + body.length;
  }
  return file;
}

/** The seven passes of an interlaced file, or else its one, each with where its pixels belong. */
export function* pngPasses(bytes: Uint8Array, header: PngHeader) {
  const bitsPerPixel = header.depth * CHANNELS_BY_COLOR_TYPE[header.colorType];
  const passes = (header.interlaced ? ADAM7 : WHOLE)
    .map(([left, top, stepX, stepY]) => {
      const width = Math.ceil((header.width - left) / stepX);
      const height = Math.ceil((header.height - top) / stepY);
      const length = (1 + Math.ceil((width * bitsPerPixel) / 8)) * height;
      return { left, top, stepX, stepY, width, height, length };
    })
    .filter(({ width, height }) => width > 0 && height > 0);
  const total = passes.reduce((sum, { length }) => sum + length, 0);
  let rows = inflateRows(bytes, total);
  const [palette = new Uint8Array(0)] = bodiesOf(bytes, 'PLTE');
  const [transparency] = bodiesOf(bytes, 'tRNS');

  for (const pass of passes) {
    const fields = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, header.depth, header.colorType, 0, 0, 0);
    viewOf(fields).setUint32(0, pass.width);
    viewOf(fields).setUint32(4, pass.height);
    const chunks: [string, Uint8Array][] = [['IHDR', fields]];
    if (isIndexed(header)) chunks.push(['PLTE', palette]);
    if (isIndexed(header) && transparency) chunks.push(['tRNS', transparency]);
    chunks.push(['IDAT', zlibSync(rows.subarray(0, pass.length), { level: 0 })]);
    chunks.push(['IEND', new Uint8Array(0)]);
    rows = rows.subarray(pass.length);
    yield { ...pass, file: assemble(bytes.subarray(0, SIGNATURE_BYTES), chunks) };
  }
}

/** The one grey or colour that is transparent, in a file with neither palette nor alpha. */
export function transparentKey(bytes: Uint8Array, { colorType }: PngHeader): number[] | undefined {
  const [body] = colorType === 0 || colorType === 2 ? bodiesOf(bytes, 'tRNS') : [];
  return body && Array.from({ length: colorType + 1 }, (_, at) => viewOf(body).getUint16(at * 2));
}
