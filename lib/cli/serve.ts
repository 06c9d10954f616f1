import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import compression from 'compression';
import sirv from 'sirv';
import { basePath } from './base-path.mjs';
import { IS_PACKAGE, PACKED } from './installation';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 3000;
const PORTS_TO_TRY = 50;

/** Answers as a static host would for `dir` published under `base`. */
function staticHost(dir: string, base: string): RequestListener {
  // `dev` looks files up on each request, so a rebuild needs no restart.
  const sendFile = sirv(dir, { dev: true, etag: true });
  // Its types ask for Express's request and response, but it uses only Node's.
  const compress = compression() as unknown as typeof sendFile;
  return (request, response) => {
    const redirect = (location: string): void => void response.writeHead(302, { location }).end();
    const notFound = (): void => {
      const page = path.join(dir, '404.html');
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
      response.end(existsSync(page) ? readFileSync(page) : 'Not found');
    };
    const url = URL.parse(`http://${HOST}${request.url}`);
    if (!url || url.pathname.includes('//')) return notFound();
    const { pathname, search } = url;
    if (base && (pathname === '/' || pathname === base)) return redirect(`${base}/${search}`);
    if (!pathname.startsWith(`${base}/`)) return notFound();
    const inside = pathname.slice(base.length);
    if (!inside.endsWith('/') && existsSync(path.join(dir, inside, 'index.html'))) {
      return redirect(`${pathname}/${search}`);
    }
    request.url = inside;
    compress(request, response, () => sendFile(request, response, notFound));
  };
}

export interface RunningSite {
  server: Server;
  /** The site's root, ending in a slash. */
  address: string;
}

/** Serves `dir` on loopback unless `host` says otherwise, at `port` or the next free one after it. */
export async function serveFolder(
  dir: string,
  port: number,
  base = '',
  host = HOST,
): Promise<RunningSite> {
  for (let candidate = port; candidate < port + PORTS_TO_TRY; candidate++) {
    const server = createServer(staticHost(dir, base));
    try {
      await once(server.listen(candidate, host), 'listening');
      return {
        server,
        address: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}${base}/`,
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    }
  }
  throw new Error(`Ports ${port} to ${port + PORTS_TO_TRY - 1} are all in use. Set PORT.`);
}

export async function serve(options: { port?: string; host?: string } = {}): Promise<void> {
  const dir = IS_PACKAGE ? PACKED.site : path.resolve('out');
  if (IS_PACKAGE && basePath()) {
    throw new Error(
      'The installed course has no base path. Unset BASE_PATH, or build a fork with it.',
    );
  }
  if (!existsSync(path.join(dir, 'index.html'))) {
    throw new Error('There is no site in out/. Run "npm run build" first.');
  }
  const given = options.port ?? (process.env.PORT || DEFAULT_PORT);
  const port = Number(given);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Error(`The port should be a number from 0 to 65535, but is "${given}".`);
  }
  const { address } = await serveFolder(dir, port, basePath(), options.host);
  console.log(`\nThe course is at ${address}\nPress Ctrl+C to stop.`);
}
