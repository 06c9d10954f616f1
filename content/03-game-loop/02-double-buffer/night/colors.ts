// The console's colours: blue is 1, green 2, red 4, and 8 makes it brighter.
// ko: 콘솔의 색입니다. 파랑은 1, 초록은 2, 빨강은 4이고, 8을 더하면 밝아집니다.
export const BLACK = 0;
export const DARK_BLUE = 1;
export const DARK_GREEN = 2;
export const DARK_CYAN = 3;
export const DARK_RED = 4;
export const DARK_MAGENTA = 5;
export const DARK_YELLOW = 6;
export const GREY = 7;
export const DARK_GREY = 8;
export const BLUE = 9;
export const GREEN = 10;
export const CYAN = 11;
export const RED = 12;
export const MAGENTA = 13;
export const YELLOW = 14;
export const WHITE = 15;
