import type { Image } from '../engine/types';

/** File name (`main.ts`) to its text. A scene's files lie side by side, with no folders. */
export type Files = Record<string, string>;

export const ENTRY_FILE = 'main.ts';
export const FILE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,80}\.ts$/u;

/** A scene as the course ships it, in one language. */
export interface ShippedScene {
  /** `chapter/lesson/scene`. */
  id: string;
  /** In the order of their tabs. */
  files: Files;
  /** The same files as JavaScript, so that an unedited scene needs no compiler. */
  compiled: Files;
  /** A hash of each file that ignores comments, and so is the same in every language. */
  hashes: Record<string, string>;
  /** The names of the pictures that the scene may load, each with its path on the site. */
  art: Record<string, string>;
  /** The reader's own pictures, by name. Only a playground project has them. */
  images?: Record<string, Image>;
}

/** A place in a scene's source. Lines count from 1. */
export interface Place {
  file: string;
  line: number;
}
