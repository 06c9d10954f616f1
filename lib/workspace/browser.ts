import { sitePath } from '@/lib/site-path';
import { MemoryStorage, PRESENTING } from './presenting';
import { Shelf } from './shelf';
import { Workspace } from './workspace';

const scratch = new MemoryStorage();

/** The shelf of a course under this site's base path. */
export function courseShelf(courseId: string): Shelf {
  return new Shelf(`rasterbook:${sitePath('/')}:${courseId}:`, () =>
    PRESENTING ? scratch : window.localStorage,
  );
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

const workspaces = new Map<string, Workspace>();

/** The one workspace that all parts of this page share. */
export function courseWorkspace(courseId: string): Workspace {
  let workspace = workspaces.get(courseId);
  if (!workspace) {
    const shelf = courseShelf(courseId);
    const openArchive = async () =>
      (await import('./archive')).openArchive(`${shelf.prefix}revisions`);
    const watch = typeof window === 'undefined' ? () => {} : watchStorage;
    workspace = new Workspace(shelf, openArchive, watch);
    workspaces.set(courseId, workspace);
  }
  return workspace;
}
