import type { MessageValues } from './errors';

export const MISTAKE_KINDS = [
  'nothing-drawn',
  'all-culled',
  'outside-view',
  'clipped-by-near-far',
  'degenerate-projection',
  'nan-vertex',
  'index-out-of-range',
  'index-count',
  'same-as-background',
  'fully-transparent',
  'hidden-by-depth',
  'cleared-after-draw',
  'crop-outside-texture',
  'alpha-mismatch',
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** A call that OpenGL would accept without a word, though it cannot be what was meant. */
export interface Mistake {
  kind: MistakeKind;
  /** Chooses among the kind's wordings. */
  variant: string;
  values: MessageValues;
  stack: string;
}

export const currentStack = (): string => new Error().stack ?? '';

export function mistake(kind: MistakeKind, values: MessageValues, variant = ''): Mistake {
  return { kind, variant, values, stack: currentStack() };
}

export const expectedMistakes = new Set<MistakeKind>();

/**
 * Says that this scene shows a mistake on purpose, so that the page does not point it out.
 * @ko 이 예제가 일부러 실수를 보여 준다고 알립니다. 페이지가 그 실수를 지적하지 않습니다.
 */
export function expectMistake(kind: MistakeKind): void {
  expectedMistakes.add(kind);
}
