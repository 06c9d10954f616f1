import type { compile } from '../../scene/compile';
import { SceneFailure } from '../../scene/failure';
import { MAX_FILES, MAX_SOURCE_BYTES } from '../../scene/limits';
import {
  type CompiledFile,
  isShaderFile,
  type ShippedScene,
  type SourceFiles,
} from '../../scene/scene';

let compiler: { compile: typeof compile } | null = null;

export async function loadCompiler(): Promise<void> {
  compiler ??= await import('../../scene/compile');
}

function requireWithinLimits(files: SourceFiles): void {
  const texts = Object.values(files);
  if (texts.length > MAX_FILES)
    throw new SceneFailure('error.too-many-files', { limit: MAX_FILES });
  if (new TextEncoder().encode(texts.join('')).length > MAX_SOURCE_BYTES)
    throw new SceneFailure('error.too-much-source');
}

/** The last text of each name, since a key changes one file of many. */
const lastCompiled = new Map<string, { source: string; file: CompiledFile }>();

function compileEdited(name: string, source: string): CompiledFile | null {
  const last = lastCompiled.get(name);
  if (last?.source === source) return last.file;
  if (!compiler) return null;
  try {
    const file = compiler.compile(name, source);
    lastCompiled.set(name, { source, file });
    return file;
  } catch (error) {
    if (error instanceof SceneFailure) error.failure.beforeRun = true;
    throw error;
  }
}

/** Null if that takes the compiler, and it has yet to be downloaded. */
export function compileAtOnce(
  scene: ShippedScene,
  files: SourceFiles,
): ShippedScene['compiled'] | null {
  requireWithinLimits(files);
  const compiled: ShippedScene['compiled'] = {};
  for (const [name, source] of Object.entries(files)) {
    if (isShaderFile(name)) continue;
    const shipped = scene.files[name] === source ? scene.compiled[name] : undefined;
    const file = shipped ?? compileEdited(name, source);
    if (!file) return null;
    compiled[name] = file;
  }
  return compiled;
}

/** Compiles what the reader changed. The rest comes compiled, and needs no compiler. */
export async function compileScene(
  scene: ShippedScene,
  files: SourceFiles,
): Promise<ShippedScene['compiled']> {
  return compileAtOnce(scene, files) ?? loadCompiler().then(() => compileScene(scene, files));
}
