import { FILE_KINDS, type FileKind } from '../engine/files';
import { Store } from '../sandbox/store';
import { type Chosen, type FileStore, NONE_CHOSEN, type StoredFile } from '../workspace/file-store';
import { admit, isTooMuch, TOO_MUCH } from './admit';
import { type Assembly, assemble, type FileFault, nothingAssembled } from './assemble';
import type { Incoming } from './gather';
import { hasNoExtension, isLoose, sameName } from './names';
import type { Read, Reading, Role } from './reading';

export interface TrayState extends Assembly {
  files: StoredFile[];
  chosen: Chosen;
  /** From the last drop. These were not kept, so what was running still is. */
  refused: FileFault[];
  busy: boolean;
  unsaved: boolean;
}

/** Reads each file once, unless it failed. */
function remembering(read: Read): Read {
  const known: { [R in Role]: WeakMap<Blob, Reading<R>> } = {
    level: new WeakMap(),
    texture: new WeakMap(),
    heightmap: new WeakMap(),
  };
  return async (role, blob) => {
    const reading = known[role].get(blob) ?? (await read(role, blob));
    if ('contents' in reading) known[role].set(blob, reading);
    return reading;
  };
}

/** A loose file outranks one in a folder, so a later folder has to take its place. */
const replaces = (newer: StoredFile, older: StoredFile): boolean =>
  newer.path === older.path || (isLoose(older.path) && sameName(newer.path, older.path));

/** The files that the reader has dropped on one sandbox. */
export class Tray {
  readonly state = new Store<TrayState>({
    ...nothingAssembled(),
    files: [],
    chosen: NONE_CHOSEN,
    refused: [],
    busy: false,
    unsaved: false,
  });
  private readonly read: Read;
  private queue = Promise.resolve();
  /** What storage is known to hold, so that a failed write is made up for by the next. */
  private saved: StoredFile[] = [];

  private constructor(
    private readonly store: FileStore,
    read: Read,
  ) {
    this.read = remembering(read);
  }

  static async open(store: FileStore, read: Read): Promise<Tray> {
    const tray = new Tray(store, read);
    const { files, chosen } = await store.load().catch(() => tray.state.get());
    tray.saved = files;
    tray.update({ files, chosen, ...(await assemble(files, chosen, tray.read)) });
    return tray;
  }

  add(incoming: Incoming[] | Promise<Incoming[]>, kinds: readonly FileKind[]): Promise<void> {
    return this.inTurn(async ({ files, chosen, missing }) => {
      const bare = files.map(({ path }) => path).filter(hasNoExtension);
      const { kept, refused } = await admit(
        await incoming,
        kinds,
        [...missing, ...bare],
        this.read,
      );
      const all = [...files.filter((old) => !kept.some((file) => replaces(file, old))), ...kept];
      if (isTooMuch(all)) return this.update({ refused: [{ path: '', ...TOO_MUCH }] });
      this.update({ refused });
      if (kept.length === 0) return;
      const next = { ...chosen };
      for (const kind of FILE_KINDS) {
        const fresh = kept.filter(({ role }) => role === kind).map(({ path }) => path);
        if (!fresh.includes(chosen[kind] ?? '')) next[kind] = fresh[0] ?? chosen[kind];
      }
      await this.settle(all, next);
    });
  }

  /** Null goes back to the scene's own. */
  choose(kind: FileKind, path: string | null): Promise<void> {
    return this.inTurn(({ files, chosen }) => this.settle(files, { ...chosen, [kind]: path }));
  }

  remove(paths: string[]): Promise<void> {
    return this.inTurn(({ files, chosen }) => {
      const left = (path: string | null) => (path !== null && paths.includes(path) ? null : path);
      return this.settle(
        files.filter(({ path }) => left(path) !== null),
        { level: left(chosen.level), heightmap: left(chosen.heightmap) },
      );
    });
  }

  dismiss(): void {
    this.update({ refused: [] });
  }

  private inTurn(work: (state: TrayState) => Promise<void>): Promise<void> {
    const turn = this.queue.then(async () => {
      this.update({ busy: true, refused: [] });
      await work(this.state.get()).finally(() => this.update({ busy: false }));
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  private async settle(files: StoredFile[], chosen: Chosen): Promise<void> {
    const assembly = await assemble(files, chosen, this.read);
    const put = files.filter((file) => !this.saved.includes(file));
    const remove = this.saved.filter((file) => !files.includes(file)).map(({ path }) => path);
    const unsaved = await this.store.save({ put, remove, chosen }).then(
      () => false,
      () => true,
    );
    if (!unsaved) this.saved = files;
    const before = this.state.get().dropped;
    // The scene restarts whenever `dropped` is replaced, which is pointless while it holds nothing.
    const staysEmpty = FILE_KINDS.every((kind) => !before[kind] && !assembly.dropped[kind]);
    this.update({ files, chosen, unsaved, ...assembly, ...(staysEmpty && { dropped: before }) });
  }

  private update(changes: Partial<TrayState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
