import { say } from 'engine';
import {
  BASKET,
  BASKET_HALF,
  BASKET_ROW,
  COLUMNS,
  ROWS,
} from '../../01-loop/catch/basket';
import * as color from './colors';
import type { DoubleScreen } from './double-screen';

const FAR_STARS = 34;
const MOON = ['  ▄▄▄▄', '▄██▀  ', '███   ', '▀███▄▄', '  ▀▀▀ '];
// One character a cell: # is wall, o a lit window and . a dark one.
// ko: 한 글자가 한 칸입니다. #은 벽, o는 불 켜진 창, .은 불 꺼진 창입니다.
const HOUSES = [
  '         #o#.#                   #.#o#  ',
  '#.#o#    #.#o#  #o#o#.#          #o#.#  ',
  '#o#.#o#. #o#o#  #.#o#.#o# #o#.#o #.#o#.#',
  '#.#o#.#o##.#.#o##o#.#o#.###.#o#.##o#.#o#',
];
const HELP = {
  en: 'J left   L right   Q quit',
  ko: 'J 왼쪽   L 오른쪽   Q 종료',
};

export function drawSky(screen: DoubleScreen): void {
  screen.setColor(color.DARK_GREY);
  for (let i = 0; i < FAR_STARS; i++) {
    // Any numbers will do, if they scatter the stars.
    // ko: 별이 고르게 흩어지기만 하면 어떤 수를 써도 됩니다.
    screen.print((i * i * 13 + i * 37) % 79, 1 + ((i * 7) % 17), '·');
  }
  screen.setColor(color.GREY);
  for (const [row, line] of MOON.entries()) screen.print(69, 1 + row, line);
}

export function drawTown(screen: DoubleScreen): void {
  for (const [row, line] of HOUSES.entries()) {
    for (let x = 0; x < COLUMNS; x++) {
      const part = line[x % line.length];
      if (part === ' ') continue;
      const glass = part === 'o' ? color.DARK_YELLOW : color.BLACK;
      screen.setColor(glass, color.DARK_BLUE);
      screen.print(x, BASKET_ROW + 1 + row, part === '#' ? ' ' : '▄');
    }
  }
  screen.setColor(color.GREY, color.DARK_BLUE);
  screen.print(0, ROWS - 1, `  ${say(HELP)}`.padEnd(COLUMNS));
}

export function drawBasket(
  screen: DoubleScreen,
  x: number,
  fill: number,
): void {
  screen.setColor(color.WHITE, fill);
  screen.print(x - BASKET_HALF, BASKET_ROW, BASKET);
}
