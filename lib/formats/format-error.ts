export type ErrorValues = Record<string, string | number>;

// Lines and columns count from 1, as they do in an editor.
// ko: 줄과 열은 편집기에서처럼 1부터 셉니다.
export interface TextPlace {
  line: number;
  column: number;
}

// Why a file was refused, and where. The cause is a name such as 'no-map', so
// that whoever shows it can word it in any language.
// ko: 파일을 거부한 원인과 위치입니다. 원인은 'no-map' 같은 이름이므로,
// ko: 보여 주는 쪽에서 어느 언어로든 문장을 만들 수 있습니다.
export class FormatError extends Error {
  constructor(
    readonly cause: string,
    readonly place: TextPlace | null = null,
    readonly values: ErrorValues = {},
  ) {
    super(place ? `${cause} (${place.line}:${place.column})` : cause);
  }
}

export const MAX_IMAGE_SIDE = 4096;

// Call this with the header's numbers, before any memory is set aside.
// ko: 메모리를 잡기 전에 헤더에 적힌 수로 이 함수를 부릅니다.
export function requireImageSize(
  width: number,
  height: number,
  place: TextPlace | null = null,
): void {
  if (width <= MAX_IMAGE_SIDE && height <= MAX_IMAGE_SIDE) return;
  const values = { width, height, limit: MAX_IMAGE_SIDE };
  throw new FormatError('image-too-large', place, values);
}

const SHOWN_LENGTH = 40;

// Shortens a piece of the file, and spells out what would be invisible.
// ko: 파일의 한 조각을 짧게 줄이고, 눈에 보이지 않는 문자는 풀어서 씁니다.
export function shown(text: string): string {
  const start = text
    .slice(0, SHOWN_LENGTH)
    .replace(/[^\S ]|\p{C}/gu, (char) => {
      const hex = char.charCodeAt(0).toString(16).padStart(4, '0');
      return char === '\t' ? '\\t' : `\\u${hex}`;
    });
  return text.length > SHOWN_LENGTH ? `${start}…` : start;
}
