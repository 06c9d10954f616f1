import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { readText, subfolders } from '../course/folders';
import { requireFileSize } from '../formats/file-size';
import { FormatError } from '../formats/format-error';
import { readCub, readHeightmap, readTexture } from '../formats/read';
import { translator } from '../i18n/strings';
import { ROOT } from './installation';
import { jpegWasm } from './jpeg-wasm';

function messageOf({ cause, values }: FormatError): string {
  // English, unless a fork has deleted it.
  const dir = path.join(ROOT, 'content/strings');
  const files = ['en', ...subfolders(dir)].map((code) => path.join(dir, code, 'files.json'));
  return translator(JSON.parse(readText(files.find(existsSync) ?? files[0])))(cause, values);
}

function bytesOf(file: string): Uint8Array {
  try {
    const stats = statSync(file);
    requireFileSize(stats.size);
    if (stats.isFile()) return readFileSync(file);
  } catch (error) {
    if (error instanceof FormatError) throw error;
  }
  throw new FormatError('unreadable');
}

function describeLevel(bytes: Uint8Array): object {
  const { width, height, player, floor, ceiling, resolution, grid, texturePaths } = readCub(bytes);
  return {
    width,
    height,
    player,
    floor,
    ceiling,
    resolution: resolution ? [resolution.width, resolution.height] : undefined,
    sprites: grid.join('').replace(/[^2]+/g, '').length,
    textures: texturePaths,
  };
}

async function describeTexture(bytes: Uint8Array): Promise<object> {
  const { width, height, data } = await readTexture(bytes, jpegWasm);
  return { width, height, sha256: createHash('sha256').update(data).digest('hex') };
}

async function describeHeightmap(bytes: Uint8Array): Promise<object> {
  const { width, height, values, maxValue } = await readHeightmap(bytes, jpegWasm);
  let [min, max, sum] = [maxValue, 0, 0];
  for (const value of values) {
    min = Math.min(min, value);
    max = Math.max(max, value);
    sum += value;
  }
  return { width, height, bits: Math.log2(maxValue + 1), min, max, sum };
}

function describerOf(file: string): (bytes: Uint8Array) => object | Promise<object> {
  if (/\.cub$/i.test(file)) return describeLevel;
  return /\.xpm$/i.test(file) ? describeTexture : describeHeightmap;
}

export async function describeFile(file: string): Promise<{ file: string; valid: boolean }> {
  try {
    return { file, valid: true, ...(await describerOf(file)(bytesOf(file))) };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const refusal = { cause: error.cause, message: messageOf(error), ...error.place };
    return { file, valid: false, ...refusal };
  }
}

export async function info(files: string[]): Promise<void> {
  for (const file of files) {
    const description = await describeFile(file);
    console.log(JSON.stringify(description));
    if (!description.valid) process.exitCode = 1;
  }
}
