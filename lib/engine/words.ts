import type { Words } from './types';

export const reader = { language: 'en' };

/**
 * Picks the reader's language from `{ en: '…', ko: '…' }`.
 * @ko `{ en: '…', ko: '…' }`에서 독자의 언어를 고릅니다.
 */
export function say(words: Words): string {
  if (typeof words !== 'object' || words === null) return String(words);
  return String(words[reader.language] ?? words.en ?? Object.values(words)[0]);
}
