import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { paths } from '../sandbox/paths';
import { fontFiles } from './font';
import { jpegWasm } from './jpeg-wasm';
import { takeawayKit } from './takeaway-kit';

/** One classic script: a worker made from a blob in an opaque origin cannot be a module. */
export async function bundleScript(options: BuildOptions): Promise<string> {
  const { outputFiles = [] } = await build({
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    ...options,
  });
  return outputFiles[0].text;
}

/** What a sandbox downloads besides its scene, by path on the site. */
export async function runtimeFiles(font = fontFiles()): Promise<Map<string, string>> {
  const [runtime, three] = await Promise.all([
    bundleScript({
      entryPoints: ['lib/sandbox/worker/main.ts'],
      define: { BASE_FONT: JSON.stringify(font.basic) },
    }),
    bundleScript({
      stdin: { contents: "export * from 'three';", resolveDir: '.' },
      globalName: 'THREE',
    }),
  ]);
  return new Map([
    [paths.runtime, runtime],
    [paths.three, three],
    [paths.font, font.rest],
  ]);
}

function bundleFileReader(): Promise<string> {
  return bundleScript({
    entryPoints: ['lib/files/worker.ts'],
    define: { JPEG_WASM: JSON.stringify(Buffer.from(jpegWasm()).toString('base64')) },
    // The JPEG decoder would use import.meta only to find the file that it is handed here.
    logOverride: { 'empty-import-meta': 'silent' },
  });
}

export async function bundleRuntime(): Promise<void> {
  const font = fontFiles();
  const files = (await runtimeFiles(font)).set(paths.fileReader, await bundleFileReader());
  files.set(paths.takeawayKit, JSON.stringify(await takeawayKit(bundleScript, font)));
  for (const [sitePath, text] of files) {
    const file = path.join('public', sitePath);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text);
  }
}
