import { X11_COLORS } from './x11-colors';

export type Rgba = [red: number, green: number, blue: number, alpha: number];

const CLEAR: Rgba = [0, 0, 0, 0];

// Three channels of 1 to 4 digits each. XPM has no partial transparency, so a
// fourth channel is passed over.
// ko: 1~4자리씩인 채널 셋입니다. XPM에는 반투명이 없으므로 넷째 채널은
// ko: 있더라도 건너뜁니다.
function fromHex(digits: string): Rgba | null {
  const size = digits.length / (digits.length % 3 === 0 ? 3 : 4);
  if (![1, 2, 3, 4].includes(size) || /[^0-9a-f]/.test(digits)) return null;
  const channel = (index: number): number => {
    const part = digits.slice(index * size, (index + 1) * size);
    return Math.floor((Number.parseInt(part, 16) * 255) / (16 ** size - 1));
  };
  return [channel(0), channel(1), channel(2), 255];
}

function fromName(name: string): Rgba | null {
  const [, base, number] = /^([a-z]+)(\d*)$/.exec(name) ?? [];
  if (base === 'gray' && number !== '' && Number(number) <= 100) {
    // As in X11, 2.55 falls a hair short, so gray50 is 127 and not 128.
    // ko: X11에서처럼 2.55가 아주 조금 모자라서 gray50은 128이 아닌 127입니다.
    const level = Math.round(Number(number) * 2.55);
    return [level, level, level, 255];
  }
  if (!Object.hasOwn(X11_COLORS, base)) return null;
  return fromHex(X11_COLORS[base].split(' ')[Number(number)] ?? '');
}

// `text` has had its spaces taken out. Null means that it is no colour.
// ko: `text`에는 공백이 없어야 합니다. 색이 아니면 null입니다.
export function parseXpmColor(text: string): Rgba | null {
  const name = text.toLowerCase().replace('grey', 'gray');
  if (name === 'none' || name === 'transparent') return CLEAR;
  return name.startsWith('#') ? fromHex(name.slice(1)) : fromName(name);
}
