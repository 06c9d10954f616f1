// Korean joins particles to a word, and spaces compounds as the writer pleases.

const PARTICLE =
  '(?:에서|에게|으로|이라고|라고|이라는|라는|이란|이나|이며|이고|이면|이므로|입니다|인데|인지|인가요|' +
  '부터|까지|마다|보다|처럼|끼리|밖에|뿐|들|[은는이가을를의에와과로도만란나며인일])';

/** What may follow a noun within one word: 텍스처, 텍스처를, 텍스처들에서도. */
export const KOREAN_ENDING = `${PARTICLE}{0,3}`;

// After one syllable, only particles that hardly end a noun: 벽을 is 벽, but 깊이 is not 깊.
const STEMS = [
  /^(.{2,}?)(?:[하되][는기면고다]|합니다|됩니다)$/,
  new RegExp(`^(.{2,}?|[^가-힣])${PARTICLE}{1,3}$`),
  /^([가-힣])(?:[을를은는에]|에서|으로|마다)$/,
];

/** The word without its particles or 하다, nor a letter that is still being typed. */
export function koreanStem(word: string): string {
  const typed = word.replace(/(?<=.)[\u1100-\u11ff]+$/, '');
  return STEMS.map((stem) => stem.exec(typed)?.[1]).find(Boolean) ?? typed;
}

/** Overlapping pairs of syllables, which match whatever particle follows. Spaces are passed over. */
export function koreanPairs(text: string): string[] {
  const syllables = [...text.replaceAll(' ', '')];
  if (syllables.length < 2) return syllables;
  return syllables.slice(1).map((syllable, index) => syllables[index] + syllable);
}
