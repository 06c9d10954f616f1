import type { Library } from './library';
import { isPage, STAMP } from './manifest';

/** How long a poor connection is waited for when the page is stored. */
const PATIENCE_MS = 4000;
const STAMP_WITHIN = 4096;

async function storedPage(library: Library, path: string): Promise<Response | undefined> {
  const page = isPage(path) ? path : `${path}/`;
  for (const { manifest } of await library.builds()) {
    const stored = Object.hasOwn(manifest.files, page) && (await library.read(manifest, page));
    if (stored) return stored;
  }
}

async function notStored(library: Library, path: string): Promise<Response> {
  const pages = (await library.builds())[0]?.manifest.notStored;
  if (!pages) return Response.error();
  const [language] = path.split('/');
  const html = Object.hasOwn(pages, language) ? pages[language] : Object.values(pages)[0];
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  return new Response(html, { status: 503, headers });
}

/** The host's page, so that a deployment shows at once, and failing that a stored one. */
export async function navigate(library: Library, request: Request, path: string) {
  const fresh = fetch(request, { cache: 'no-cache' }).catch(() => undefined);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const prompt = await Promise.race([fresh, late]);
  if (prompt && prompt.status < 500) return prompt;
  const stored = await storedPage(library, path).catch(() => undefined);
  return stored ?? (await fresh) ?? notStored(library, path);
}

/** The build that a page names, read without waiting for the rest of the page. */
export async function stampOf(page: Response): Promise<string | undefined> {
  const reader = page.body?.pipeThrough(new TextDecoderStream()).getReader();
  let head = '';
  while (reader && head.length < STAMP_WITHIN && !STAMP.test(head)) {
    const { done, value } = await reader.read();
    if (done) break;
    head += value;
  }
  void reader?.cancel();
  return STAMP.exec(head)?.[1];
}
