import { KOREAN_ENDING, koreanPairs, koreanStem } from './korean';

/** Help for a language whose words cannot be told apart by spaces alone. Most need none. */
export interface WordAdapter {
  /** The runs of text that it handles, as a pattern. */
  run: string;
  /** The pieces under which such a run is indexed and looked up. */
  pieces(run: string): string[];
  /** A word of a query without its grammar. */
  stem(word: string): string;
  /** What may follow a glossary term within the same word, as a pattern. */
  ending: string;
}

const ADAPTERS: Record<string, WordAdapter> = {
  ko: {
    run: '[가-힣]+(?: [가-힣]+)*',
    pieces: koreanPairs,
    stem: koreanStem,
    ending: KOREAN_ENDING,
  },
};

export const adaptersFor = (languages: string[]): WordAdapter[] =>
  languages.flatMap((language) => ADAPTERS[language.split('-')[0]] ?? []);
