'use client';

import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useCourseId } from '@/components/ui/strings';
import type { ShippedScene, SourceFiles } from '@/lib/scene/scene';
import { courseWorkspace } from '@/lib/workspace/browser';
import {
  type Edit,
  editFrom,
  filesOf,
  fingerprint,
  isOutdated,
  type Origin,
  sameEdit,
  wholeEdit,
} from '@/lib/workspace/edit';
import type { EditStore } from '@/lib/workspace/edit-store';
import type { Cause, Revision } from '@/lib/workspace/journal';
import { requestPersistence } from '@/lib/workspace/persistence';

interface SavedEditActions {
  /** Saves the text, and gives the files that the next render will have. */
  change(file: string, text: string): SourceFiles;
  reset(): void;
  /** Shows these files and keeps the edit that they replace: `restore(pass.files, pass)`. */
  restore(files: SourceFiles, origin?: Origin): void;
  /** Shows another set of files, as after adding, renaming or deleting one. */
  replaceFiles(files: SourceFiles): void;
  restoreRevision(revision: Revision): void;
  undo(): void;
  dismiss(): void;
  keepMine(): void;
  takeUpdate(): void;
}

export interface SavedEdit extends SavedEditActions {
  /** The scene is loaded, and storage has answered or failed. */
  ready: boolean;
  /** Every file in tab order; none until ready. An outdated edit has the tabs of its own base. */
  files: SourceFiles;
  /** The hashes of the course's files that `files` were made on. */
  hashes: Record<string, string>;
  /** Grows when the text was replaced by anything but `change`. */
  revision: number;
  edited: string[];
  /** `files` are the shipped ones, so `scene.compiled` can be run. */
  pristine: boolean;
  /** The course's code has changed since the edit, and the reader has not yet chosen. */
  updateOffered: boolean;
  /** What Undo would take back. */
  undoable: Cause | null;
  unsaved: boolean;
  unreadable: boolean;
  /** Kept versions that differ from the present one and from each other, newest first. */
  earlier: Revision[];
}

function actionsOn(store: EditStore, scene: ShippedScene | null): SavedEditActions {
  return {
    change(file, text) {
      if (!scene) return NO_FILES;
      store.change(scene, file, text);
      return filesOf(store.snapshot().journal.edit, scene);
    },
    reset: () => store.replace(null, 'reset'),
    restore: (files, origin) => scene && store.replace(editFrom(files, scene, origin), 'restore'),
    replaceFiles: (files) =>
      scene && store.replace(wholeEdit(files), 'files', wholeEdit(scene.files)),
    restoreRevision: ({ edit }) => store.replace(edit, 'restore'),
    undo: () => store.undo(),
    dismiss: () => store.dismiss(),
    keepMine: () => scene && store.declineUpdate(scene),
    takeUpdate: () => store.replace(null, 'update'),
  };
}

const NO_FILES: SourceFiles = {};

/** The reader's saved edit of one sandbox, laid over the scene that the course ships. */
export function useSavedEdit(id: string, scene: ShippedScene | null): SavedEdit {
  const store = courseWorkspace(useCourseId()).editStore(id);
  const state = useSyncExternalStore(store.subscribe, store.snapshot, () => null);
  const source = state && scene;

  const [loads, setLoads] = useState({ source, count: 0 });
  if (loads.source !== source) setLoads({ source, count: loads.count + 1 });

  useEffect(() => {
    if (source) void store.loadRevisions();
  }, [store, source]);

  const edit = (source && state?.journal.edit) ?? null;
  const [found, setFound] = useState<Edit | null | undefined>();
  if (source && found === undefined) setFound(edit);
  // Any edit but the one that storage held is new work, however it was made.
  const isNewWork = edit !== null && found !== undefined && edit !== found;
  useEffect(() => {
    if (isNewWork) requestPersistence();
  }, [isNewWork]);

  const revisions = state?.revisions;
  const files = useMemo(() => (source ? filesOf(edit, source) : NO_FILES), [edit, source]);
  const edited = useMemo(() => Object.keys(edit?.changed ?? {}), [edit]);
  const actions = useMemo(() => actionsOn(store, source), [store, source]);
  const distinct = useMemo(
    () =>
      (revisions ?? []).filter(
        (revision, index, all) => all.findIndex((r) => sameEdit(r.edit, revision.edit)) === index,
      ),
    [revisions],
  );

  return {
    ...actions,
    ready: source !== null,
    files,
    hashes: edit?.hashes ?? source?.hashes ?? NO_FILES,
    revision: loads.count + (state?.replacements ?? 0),
    edited,
    pristine: edit === null,
    updateOffered:
      source !== null &&
      isOutdated(edit, source) &&
      state?.journal.declined !== fingerprint(source.hashes),
    undoable: state?.journal.replaced?.cause ?? null,
    unsaved: state?.unsaved ?? false,
    unreadable: state?.unreadable ?? false,
    earlier: distinct.filter((revision) => !sameEdit(revision.edit, edit)),
  };
}
