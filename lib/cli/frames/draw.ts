import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { encode } from 'fast-png';
import { readText } from '../../course/folders';
import { readStrings } from '../../course/strings';
import type { RgbaImage } from '../../formats/png';
import { translator } from '../../i18n/strings';
import { wordFailure } from '../../sandbox/wording';
import { Harness, looseScene } from '../harness/harness';
import type { FrameDescription, TextureDescription } from './scene';

interface FrameSet {
  frames: FrameDescription[];
  textures?: Record<string, TextureDescription>;
}

const entry = (frame: FrameDescription, textures: FrameSet['textures']): string => `
import { gl, loadImage } from 'engine';
import { showFrame } from './scene';
const textures = ${JSON.stringify(textures)};
export const draw = showFrame(${JSON.stringify(frame)}, (name, filter) =>
  gl.createTexture(loadImage(name), {
    filter,
    wrap: textures[name].wrap,
    flipY: textures[name].uploadRowOrder === 'bottom-row-first',
    premultiplyAlpha: textures[name].premultiplyOnUpload,
  }),
);`;

function readFrameSet(dir: string): FrameSet {
  const file = path.join(dir, 'frames.json');
  try {
    const set: FrameSet = JSON.parse(readText(file));
    if (!Array.isArray(set.frames)) throw new Error('it has no list of "frames"');
    return set;
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}

/** Each frame of `dir/frames.json` as the sandbox draws it, by file name. */
export async function renderFrames(harness: Harness, dir: string): Promise<Map<string, RgbaImage>> {
  const { frames, textures = {} } = readFrameSet(dir);
  const art = Object.entries(textures).map(([name, { file }]) => [
    name,
    `data:image/png;base64,${readFileSync(path.join(dir, file), 'base64')}`,
  ]);
  const scene = looseScene(Object.fromEntries(art));
  const source = readText(fileURLToPath(new URL('scene.ts', import.meta.url)));
  const pictures = new Map<string, RgbaImage>();
  for (const frame of frames) {
    const files = { 'main.ts': entry(frame, textures), 'scene.ts': source };
    const { failure, ...played } = await harness.play(scene, files, 'en');
    if (failure) {
      throw new Error(`${frame.file}: ${wordFailure(failure, translator(readStrings('en')))}`);
    }
    pictures.set(frame.file, played.pictures[0]);
  }
  return pictures;
}

export async function drawFrames(dir: string, out: string): Promise<void> {
  // npm runs scripts in the package's folder, but the paths are the caller's.
  const [from, to] = [dir, out].map((given) => path.resolve(process.env.INIT_CWD ?? '.', given));
  for (const [name, picture] of await Harness.use((harness) => renderFrames(harness, from))) {
    const file = path.join(to, name);
    const data = picture.data.filter((_, i) => i % 4 !== 3);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, encode({ ...picture, data, channels: 3 }));
  }
}
