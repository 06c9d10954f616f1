import { download, downloadText } from '../../common/downloads';
import { paths } from '../../common/paths';
import type { Image } from '../../engine/types';
import { type FileCall, type Needs, needsOf } from '../../scene/needs';
import { entryOf, type ShippedScene, type SourceFiles } from '../../scene/scene';
import { fromSceneJson } from '../../scene/scene-json';
import { shaderFiles } from '../../scene/shader-files';
import type { Program } from '../protocol';
import { gatherAssets } from './assets';
import { compileScene } from './compile-scene';
import { decodePicture } from './decode-picture';

export const loadScene = (id: string, language: string): Promise<ShippedScene> =>
  download(paths.scene(id, language), async (response) => fromSceneJson(await response.json()));

export const loadFont = (): Promise<string> => downloadText(paths.font);

export const loadProbing = (): Promise<string> => downloadText(paths.probing);

export const loadPng = (path: string): Promise<Image> =>
  download(path, async (response) => decodePicture(await response.blob()));

/** Gives the reader's dropped files to code that makes these calls. */
export type DroppedSource = (calls: FileCall[]) => Promise<Program['dropped']>;

interface ProgramCode {
  code: Pick<Program, 'modules' | 'sources' | 'shaders'>;
  needs: Needs;
}

/** The part of a program that is made from its text, and what that needs besides. */
export function codeOf(files: SourceFiles, compiled: ShippedScene['compiled']): ProgramCode {
  const needs = needsOf(compiled);
  const shaders = shaderFiles(files);
  const onlyShader = shaders[entryOf(Object.keys(files))]?.text;
  const modules = Object.entries(compiled).map(([name, { code }]) => [name, code]);
  return {
    code: { modules: Object.fromEntries(modules), sources: files, shaders },
    needs: {
      ...needs,
      shaders: needs.shaders || onlyShader !== undefined,
      pointer: needs.pointer || /\b(iMouse|u_mouse)\b/.test(onlyShader ?? ''),
    },
  };
}

/** Compiles the files, and gathers all that they need. With `picturesFirst`, diagnoses come later. */
export async function prepare(
  scene: ShippedScene,
  files: SourceFiles,
  language: string,
  loadDropped?: DroppedSource,
  picturesFirst = false,
): Promise<Program> {
  const { code, needs } = codeOf(files, await compileScene(scene, files));
  const [three, baseFont, probing, shaderTools, rawTools, addons, standIn, dropped = null, assets] =
    await Promise.all([
      needs.three ? downloadText(paths.three) : null,
      needs.text || !picturesFirst ? downloadText(paths.baseFont) : null,
      needs.context || !picturesFirst ? loadProbing() : null,
      needs.shaders ? downloadText(paths.shaderTools) : null,
      needs.context ? downloadText(paths.rawTools) : null,
      Promise.all(needs.addons.map((group) => downloadText(paths.addons(group)))),
      needs.page ? downloadText(paths.standIn) : undefined,
      loadDropped?.(needs.fileCalls),
      gatherAssets(scene, needs.names),
    ]);
  return {
    ...code,
    language,
    assets,
    dropped,
    input: { keys: needs.keys, pointer: needs.pointer },
    three,
    probing,
    shaderTools,
    rawTools,
    addons,
    standIn,
    baseFont,
    font: null,
    sites: null,
  };
}

/** The same program for the traced mode. */
export async function traced(program: Program): Promise<Program> {
  const [{ instrument }, probing] = await Promise.all([
    import('../../scene/instrument'),
    program.probing ?? loadProbing(),
  ]);
  return { ...program, probing, ...instrument(program.modules) };
}
