import * as v from 'valibot';
import { sameEntries } from '../common/same-entries';
import type { ShippedScene, SourceFiles } from '../scene/scene';
import { mapFiles, StringRecord } from './record-store';

export const EditSchema = v.object({
  /** Every file of the course's scene that the edit was made on, in tab order. */
  base: StringRecord,
  /** The hashes of `base`, which ignore comments. */
  hashes: StringRecord,
  changed: StringRecord,
});

export type Edit = v.InferOutput<typeof EditSchema>;
export type Source = Pick<ShippedScene, 'files' | 'hashes'>;

/** What a whole file set was made on, and which of its files the reader wrote. A pass is one. */
export interface Origin {
  hashes: Source['hashes'];
  edited: string[];
}

/** Equal for records with the same entries, in any order. */
export function fingerprint(record: Record<string, string>): string {
  return JSON.stringify(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function sameEdit(a: Edit | null, b: Edit | null): boolean {
  if (!a || !b) return a === b;
  return sameEntries(a.hashes, b.hashes) && sameEntries(a.changed, b.changed);
}

/** Whether the course's code, as opposed to its comments, has changed under the edit. */
export function isOutdated(edit: Edit | null, scene: Source): boolean {
  return edit !== null && !sameEntries(edit.hashes, scene.hashes);
}

/** The edit's base, in the page's language wherever the course still ships the same code. */
function localBase(edit: Edit, scene: Source): SourceFiles {
  return mapFiles(edit.base, (text, name) =>
    Object.hasOwn(scene.files, name) && edit.hashes[name] === scene.hashes[name]
      ? scene.files[name]
      : text,
  );
}

/** The files to show and run. */
export function filesOf(edit: Edit | null, scene: Source): SourceFiles {
  return edit ? { ...localBase(edit, scene), ...edit.changed } : scene.files;
}

/** The edit with these texts written into it; null if that leaves the scene as it is shipped. */
export function withChanges(edit: Edit | null, scene: Source, texts: SourceFiles): Edit | null {
  const from = edit ?? { base: scene.files, hashes: scene.hashes, changed: {} };
  const local = localBase(from, scene);
  const changed = Object.fromEntries(
    Object.entries({ ...from.changed, ...texts }).filter(([name, text]) => text !== local[name]),
  );
  if (Object.keys(changed).length === 0 && !isOutdated(from, scene)) return null;
  const base = mapFiles(local, (text, name) => (name in from.changed ? from.base[name] : text));
  return { base, hashes: from.hashes, changed };
}

/** An edit that holds every file itself, so that it can have other files than its scene. */
export const wholeEdit = (changed: SourceFiles): Edit => ({ base: {}, hashes: {}, changed });

/** The edit that a whole file set amounts to, where the scene that it was made on is not at hand. */
export function editOf({ files, hashes, edited }: Origin & { files: SourceFiles }): Edit {
  const changed = Object.entries(files).filter(([name]) => edited.includes(name));
  return { base: files, hashes, changed: Object.fromEntries(changed) };
}

/** The edit that shows these files. Without an origin, they count as made on today's scene. */
export function editFrom(files: SourceFiles, scene: Source, origin?: Origin): Edit | null {
  if (!origin) return withChanges(null, scene, files);
  const written = Object.entries(files).filter(([name]) => origin.edited.includes(name));
  const start = { base: files, hashes: origin.hashes, changed: {} };
  const edit = withChanges(start, scene, Object.fromEntries(written));
  if (!edit) return null;
  // Where the course's old text is gone, a written file is its own base and yet stays an edit.
  const rewritten = written.filter(([name]) => origin.hashes[name] !== scene.hashes[name]);
  return { ...edit, changed: { ...edit.changed, ...Object.fromEntries(rewritten) } };
}
