import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import compression from 'compression';
import sirv from 'sirv';
import { basePath } from './base-path.mjs';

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

/** Serves `dir` on loopback, at `port` or the next free one after it. */
export async function serveFolder(dir: string, port: number, base = ''): Promise<RunningSite> {
  for (let candidate = port; candidate < port + PORTS_TO_TRY; candidate++) {
    const server = createServer(staticHost(dir, base));
    try {
      await once(server.listen(candidate, HOST), 'listening');
      return {
        server,
        address: `http://${HOST}:${(server.address() as AddressInfo).port}${base}/`,
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    }
  }
  throw new Error(`Ports ${port} to ${port + PORTS_TO_TRY - 1} are all in use. Set PORT.`);
}

export async function serve(): Promise<void> {
  const dir = path.resolve('out');
  if (!existsSync(path.join(dir, 'index.html'))) {
    throw new Error('There is no site in out/. Run "npm run build" first.');
  }
  const port = Number(process.env.PORT || DEFAULT_PORT);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Error(`PORT should be a number from 0 to 65535, but is "${process.env.PORT}".`);
  }
  const { address } = await serveFolder(dir, port, basePath());
  console.log(`\nThe course is at ${address}\nPress Ctrl+C to stop.`);
}
