import { type DBSchema, openDB } from 'idb';
import * as v from 'valibot';
import { type Archive, type Revision, RevisionSchema } from './journal';
import { PRESENTING } from './presenting';

/** For each sandbox and cause, so that typing never pushes out what a Reset put away. */
const REVISIONS_KEPT = 10;

interface Tables extends DBSchema {
  revisions: { key: string; value: unknown; indexes: { sandbox: string } };
}

/** Rows that are damaged or of another version are passed over, and so are never pruned. */
function readable(rows: unknown[]): Revision[] {
  return rows.filter((row) => v.is(RevisionSchema, row)).sort((a, b) => b.at - a.at);
}

/** The revisions in the IndexedDB database of this name. */
export async function openArchive(name: string): Promise<Archive> {
  if (PRESENTING) throw new Error('Revisions are not kept while presenting.');
  const database = await openDB<Tables>(name, 1, {
    upgrade(created) {
      created.createObjectStore('revisions', { keyPath: 'id' }).createIndex('sandbox', 'sandbox');
    },
    blocking: () => database.close(),
  });
  return {
    async put(revision) {
      const { store, done } = database.transaction('revisions', 'readwrite');
      const putAndPrune = async (): Promise<void> => {
        await store.put(revision);
        const surplus = readable(await store.index('sandbox').getAll(revision.sandbox))
          .filter(({ cause }) => cause === revision.cause)
          .slice(REVISIONS_KEPT);
        await Promise.all(surplus.map(({ id }) => store.delete(id)));
      };
      await Promise.all([putAndPrune(), done]);
    },
    async remove(sandbox) {
      const ids = await database.getAllKeysFromIndex('revisions', 'sandbox', sandbox);
      await Promise.all(ids.map((id) => database.delete('revisions', id)));
    },
    async list(sandbox) {
      return readable(await database.getAllFromIndex('revisions', 'sandbox', sandbox));
    },
  };
}
