import { courseShelf } from './browser';
import { fileStore, sandboxesWithFiles } from './file-store';
import type { Drawers } from './transfer/collect';

/** Where this browser keeps a course's dropped files. */
export function courseDrawers(courseId: string): Drawers {
  const database = `${courseShelf(courseId).prefix}files`;
  return { sandboxes: () => sandboxesWithFiles(database), of: (id) => fileStore(database, id) };
}
