import { sitePath } from '@/lib/site-path';
import { Shelf } from './shelf';

/** The shelf of a course under this site's base path. */
export function courseShelf(courseId: string): Shelf {
  return new Shelf(`rasterbook:${sitePath('/')}:${courseId}:`, () => window.localStorage);
}

/** Calls back when another tab may have written a key that starts so. Returns its disposer. */
export function watchStorage(keyStart: string, onChange: () => void): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === null || key.startsWith(keyStart)) onChange();
  };
  // A page in the back-forward cache is sent no storage events.
  window.addEventListener('pageshow', onChange);
  window.addEventListener('storage', onStorage);
  return () => {
    window.removeEventListener('pageshow', onChange);
    window.removeEventListener('storage', onStorage);
  };
}
