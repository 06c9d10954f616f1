import { EditStore } from './edit-store';
import { type Archive, EDIT_KEYS } from './journal';
import { PROGRESS_KEYS, Progress } from './progress';
import type { Shelf } from './shelf';

type Watch = (keyStart: string, onChange: () => void) => void;

/** A reader's edits and progress in one course, with whatever storage has refused to keep. */
export class Workspace {
  readonly progress: Progress;
  private readonly stores = new Map<string, EditStore>();
  private opened: Promise<Archive> | null = null;

  constructor(
    readonly shelf: Shelf,
    private readonly openArchive: () => Promise<Archive>,
    private readonly watch: Watch,
  ) {
    this.progress = new Progress(shelf);
    watch(shelf.prefix + PROGRESS_KEYS, this.progress.refresh);
  }

  archive = (): Promise<Archive> => {
    this.opened ??= this.openArchive().catch((error) => {
      this.opened = null;
      throw error;
    });
    return this.opened;
  };

  /** Stores outlive their sandboxes, so that an edit survives navigation with storage blocked. */
  editStore(sandbox: string): EditStore {
    let store = this.stores.get(sandbox);
    if (!store) {
      store = new EditStore(sandbox, this.shelf, this.archive);
      this.stores.set(sandbox, store);
      this.watch(this.shelf.prefix + store.key, store.follow);
    }
    return store;
  }

  /** Those that may have an edit or revisions. */
  sandboxes(): string[] {
    const stored = this.shelf.keysUnder(EDIT_KEYS).map((key) => key.slice(EDIT_KEYS.length));
    return [...new Set([...stored, ...this.stores.keys()])];
  }
}
