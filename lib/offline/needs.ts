import { fileCallsIn } from '../files/calls';
import { paths } from '../sandbox/paths';
import type { ShippedScene } from '../sandbox/scene';

/** The text of an exported file, by its path on the site. */
type Read = (path: string) => string | undefined;

const SCRIPT_FOR_OLD_BROWSERS = /<script[^>]*noModule[^>]*>/gi;
const CHUNK = /\/_next\/static\/[^"\\]+\.(?:js|css)(?=["\\])/g;
const HANGUL_TITLE = /<title>[^<]*\p{Script=Hangul}/u;
const DRAWS_TEXT = /\b(drawText|CharScreen)\b/;
const LAZY_GROUP = /\["static\/chunks\/[^\]]+\]/g;

/** The bundler names chunks by hash, so code that is loaded on demand is found by a text in it. */
const MARKS = {
  tracer: '$trace.step',
  inspector: 'data-history',
  filePanel: 'webkitGetAsEntry',
};

/** The chunks of the lightest `import()` in `chunks` whose code holds `mark`. */
function onDemand(mark: string, chunks: string[], read: Read): string[] {
  const groups = chunks
    .flatMap((chunk) => read(chunk)?.match(LAZY_GROUP) ?? [])
    .map((group) => (group.match(/static\/chunks\/[^"]+/g) ?? []).map((name) => `/_next/${name}`))
    .map((files) => ({ files, code: files.map(read).join('') }))
    .filter(({ code }) => code.includes(mark));
  return groups.sort((a, b) => a.code.length - b.code.length)[0]?.files ?? [];
}

/** The paths on the site that a page may need to run its scenes, scrolled to or not. */
export function pageNeeds(html: string, read: Read): string[] {
  const language = /<html[^>]* lang="([^"]+)"/.exec(html)?.[1] ?? '';
  const named = new Set(html.replace(SCRIPT_FOR_OLD_BROWSERS, '').match(CHUNK));
  const chunks = [...named].map(decodeURIComponent);
  const needs = [...chunks];
  const needCode = (mark: string): number => needs.push(...onDemand(mark, chunks, read));

  for (const [, id] of html.matchAll(/ data-sandbox="([^"]+)"/g)) {
    const json = read(paths.scene(id, language));
    if (!json) continue;
    const { compiled, art }: ShippedScene = JSON.parse(json);
    const code = Object.values(compiled).join('\n');
    needs.push(paths.runtime, paths.scene(id, language), paths.check(id));
    needs.push(paths.picture(id, 'target'));
    needs.push(...Object.keys(art).flatMap((name) => (code.includes(name) ? art[name] : [])));
    if (/require\(["']three["']\)/.test(code)) needs.push(paths.three);
    if (HANGUL_TITLE.test(html) && DRAWS_TEXT.test(code)) needs.push(paths.font);
    if (fileCallsIn(compiled).length > 0) needs.push(paths.strings('files', language));
  }
  if (needs.includes(paths.strings('files', language))) needCode(MARKS.filePanel);
  if (html.includes(' data-inspector=')) {
    needs.push(paths.strings('inspector', language));
    needCode(MARKS.inspector);
    needCode(MARKS.tracer);
  }
  return [...new Set(needs)];
}
