import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DATA_ID, type PageIslands, scriptJson } from '../../common/islands';
import { basePath } from '../base-path.mjs';
import { writeFiles } from '../write-files';
import { contentsFrom } from './contents';
import { splitEmbeds } from './embeds';
import { takeIslands } from './markers';
import { type ClientComponent, clientComponents, PAYLOAD_SCRIPT } from './payload';

/** What Next's router would fetch to follow a link. Published files may have any name. */
const ROUTE_DATA = /^(?!files\/)(.*\/)?(index|__next\..*)\.txt$/;
/** There are hundreds of these, and a quarter of each would be the same strings. */
const EMBED = /^[^/]+\/embed\//;
const HOME = /^[^/]+\/index\.html$/;
const SCRIPT = /<script src="([^"]+)"([^>]*)><\/script>/g;
/** Next's own `<Suspense>` elements hold nothing, and React would look for them. */
const EMPTY_SUSPENSE = '<!--$--><!--/$-->';
/** How the client components that Next puts into every page are exported. */
const NEXTS_OWN =
  /^(default|(Outlet|Viewport|Metadata)Boundary|IconMark|HTTPAccessFallbackBoundary)$/;

const chunksOf = (components: ClientComponent[]): string[] => [
  ...new Set(components.flatMap(({ chunks }) => chunks)),
];

const isOurs = ({ name }: ClientComponent): boolean => !NEXTS_OWN.test(name);

/** Puts the site's strings into a file, and gives its address. */
type Share = (json: string) => string;

/** A page as Next exported it, with the data of its islands in the place of React's payload. */
export function withIslands(exported: string): string {
  const components = clientComponents(exported);
  const page = takeIslands(exported.replace(PAYLOAD_SCRIPT, ''));
  return withData(page, components, components.filter(isOurs));
}

/** The same for each embed in a page, by its file's path below the lesson. */
function embedsWithIslands(exported: string, share: Share): Map<string, string> {
  const components = clientComponents(exported);
  const pages = new Map<string, string>();
  for (const [scene, html] of splitEmbeds(exported.replace(PAYLOAD_SCRIPT, ''))) {
    const page = takeIslands(html);
    for (const island of page.islands) {
      const { strings, ...props } = island.props;
      if (strings) Object.assign(island, { props, more: share(JSON.stringify({ strings })) });
    }
    const used = components.filter(({ name }) =>
      page.islands.some((island) => island.name === name),
    );
    pages.set(`${scene}/index.html`, withData(page, components, used));
  }
  return pages;
}

/** `ours` are those of the `components` that the page is to load. */
function withData(
  { html, islands }: ReturnType<typeof takeIslands>,
  components: ClientComponent[],
  ours: ClientComponent[],
): string {
  const modules: PageIslands['modules'] = {};
  for (const { name, module } of ours) {
    // Such is the name of next/link, which needs the router.
    if (name === '') throw new Error('Use components/ui/Link.tsx in place of next/link.');
    if (!islands.some((island) => island.name === name))
      throw new Error(`The client component <${name}> needs an <Island> around it.`);
    if ((modules[name] ?? module) !== module) throw new Error(`Two islands are called ${name}.`);
    modules[name] = module;
  }
  const lost = islands.find(({ name }) => !(name in modules));
  if (lost) throw new Error(`Next names no module for the island <${lost.name}>.`);
  const chunks = chunksOf(ours);
  const unused = chunksOf(components).filter((chunk) => !chunks.includes(chunk));
  const data = scriptJson({ chunks, modules, islands } satisfies PageIslands);
  return html
    .replaceAll(EMPTY_SUSPENSE, '')
    .replace(SCRIPT, (tag, address) => (unused.includes(address) ? '' : tag))
    .replace(
      '</body>',
      (end) => `<script type="application/json" id="${DATA_ID}">${data}</script>${end}`,
    );
}

/** Rewrites every page in `dir`, and deletes what only Next's router would read. */
export function writeIslands(dir: string): void {
  const share: Share = (json) => {
    const name = `_next/static/${createHash('sha256').update(json).digest('hex').slice(0, 16)}.json`;
    if (!existsSync(path.join(dir, name))) writeFileSync(path.join(dir, name), json);
    return `${basePath()}/${name}`;
  };
  const keys = readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((name) =>
    name.replaceAll(path.sep, '/'),
  );
  const read = (key: string): string => readFileSync(path.join(dir, key), 'utf8');
  const languageOf = (key: string): string => key.split('/')[0];
  const contents = new Map(
    keys.filter((key) => HOME.test(key)).map((key) => [languageOf(key), contentsFrom(read(key))]),
  );
  for (const key of keys) {
    const file = path.join(dir, key);
    if (ROUTE_DATA.test(key)) unlinkSync(file);
    if (!key.endsWith('.html') || key.startsWith('files/')) continue;
    try {
      const withContents = contents.get(languageOf(key)) ?? contentsFrom('');
      const exported = withContents(read(key));
      const embeds = EMBED.test(key)
        ? embedsWithIslands(exported, share)
        : new Map<string, string>();
      if (embeds.size === 0) writeFileSync(file, withIslands(exported));
      else writeFiles(path.join(file, '../..'), embeds);
    } catch (cause) {
      throw new Error(`${key}: ${(cause as Error).message}`, { cause });
    }
  }
}
