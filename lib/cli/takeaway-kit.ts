import { readdirSync } from 'node:fs';
import type { BuildOptions } from 'esbuild';
import { readText } from '../course/folders';
import type { Kit } from '../standalone/pack';

const HOST_SOURCES = [
  'standalone/host.ts',
  'standalone/page.ts',
  'sandbox/speaker.ts',
  'i18n/strings.ts',
];
const PACKAGES = ['three', '@types/three', 'typescript', 'vite'];

/** What a page needs to turn a scene into one HTML file or a Vite project. */
export async function takeawayKit(
  bundle: (options: BuildOptions) => Promise<string>,
  fonts: Kit['fonts'],
): Promise<Kit> {
  const engine = readdirSync('lib/engine', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => `engine/${file.replaceAll('\\', '/')}`);
  const sources = [...engine, ...HOST_SOURCES].map((file) => [file, readText(`lib/${file}`)]);
  const version = (name: string): string =>
    JSON.parse(readText(`node_modules/${name}/package.json`)).version;
  return {
    script: await bundle({ entryPoints: ['lib/standalone/single-file.ts'] }),
    sources: { ...Object.fromEntries(sources), LICENSE: readText('LICENSE') },
    fonts,
    dependencies: Object.fromEntries(PACKAGES.map((name) => [name, `~${version(name)}`])),
  };
}
