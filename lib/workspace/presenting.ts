import type { KeyValueStorage } from './shelf';

export const PRESENT_QUERY = 'present';

/**
 * A page opened for presenting neither reads nor writes the reader's work. This is fixed when the
 * page loads, so that nothing typed in front of a class can reach storage later.
 */
export const PRESENTING =
  typeof location !== 'undefined' && new URLSearchParams(location.search).has(PRESENT_QUERY);

export class MemoryStorage implements KeyValueStorage {
  readonly items = new Map<string, string>();

  get length(): number {
    return this.items.size;
  }

  key = (index: number): string | null => [...this.items.keys()][index] ?? null;
  getItem = (key: string): string | null => this.items.get(key) ?? null;
  removeItem = (key: string): void => void this.items.delete(key);

  setItem(key: string, value: string): void {
    this.items.set(key, value);
  }
}
