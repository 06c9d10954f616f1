import type { CreateEditor } from './editor';

/** Where the bundled editor lies, below `public/` and on the site. */
export const EDITOR_FOLDER = 'generated/editor';

/** `language.<code>.json`: everything about the editor that depends on the reader's language. */
export interface LanguagePack {
  /** Declaration files of `engine`, by their path below `node_modules`. */
  types: Record<string, string>;
  /** Monaco's own texts. Null where it has no translation, and then speaks English. */
  menus: string[] | null;
  /** TypeScript's messages, likewise. */
  diagnostics: Record<string, string> | null;
}

/** What `editor.js` exports. */
export interface EditorBundle {
  start(folderUrl: string, pack: LanguagePack): CreateEditor;
}

export async function fetchJson<T>(url: string): Promise<T> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}
