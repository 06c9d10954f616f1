import { sitePath } from '../site-path';

const cache = new Map<string, Promise<unknown>>();

/** Fetches a file of the site once. A failed download is forgotten, so it can be tried again. */
export function download<T>(path: string, read: (response: Response) => Promise<T>): Promise<T> {
  let pending = cache.get(path) as Promise<T> | undefined;
  if (!pending) {
    pending = fetch(sitePath(path)).then((response) => {
      if (!response.ok) throw new Error(`${response.status} ${path}`);
      return read(response);
    });
    pending.catch(() => cache.delete(path));
    cache.set(path, pending);
  }
  return pending;
}

export const downloadText = (path: string): Promise<string> => download(path, (r) => r.text());
export const downloadJson = <T>(path: string): Promise<T> => download(path, (r) => r.json());
