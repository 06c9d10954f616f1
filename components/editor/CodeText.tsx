'use client';

import {
  type CSSProperties,
  type MouseEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { type Caret, type Mark, METRICS, scrollTopShowing, type View } from '@/lib/editor/editor';
import { highlight } from '@/lib/editor/highlight';
import styles from './CodeText.module.css';
import { Tokens } from './Tokens';

/** Long files are drawn three blocks at a time: the one in view and its neighbours. */
const BLOCK_LINES = 200;
/** Monaco draws no more of a line either. */
const MAX_LINE_LENGTH = 10_000;

interface CodeTextProps {
  text: string;
  label: string;
  /** Where to open. */
  view: View;
  mark: Mark | null;
  onScroll(view: View): void;
  /** A click gives its place in the text; the Enter key gives none. */
  onPick(caret: Caret | undefined): void;
}

const blockAt = (top: number): number => Math.floor(top / METRICS.lineHeight / BLOCK_LINES);

function columnAt(code: Element, x: number, y: number): number {
  const position = document.caretPositionFromPoint?.(x, y);
  const hit = position ? null : document.caretRangeFromPoint?.(x, y);
  const node = position?.offsetNode ?? hit?.startContainer;
  if (!node || !code.contains(node)) return 1;
  const before = new Range();
  before.setStart(code, 0);
  before.setEnd(node, position?.offset ?? hit?.startOffset ?? 0);
  return before.toString().length + 1;
}

/** A file as highlighted text with line numbers, laid out exactly as the editor will lay it out. */
export function CodeText({ text, label, view, mark, onScroll, onPick }: CodeTextProps) {
  const scroller = useRef<HTMLElement>(null);
  const [opening] = useState(view);
  const [block, setBlock] = useState(blockAt(view.top));
  const lines = useMemo(() => text.split('\n'), [text]);
  const first = Math.max(0, Math.min((block - 1) * BLOCK_LINES, lines.length - 3 * BLOCK_LINES));
  const drawn = useMemo(() => {
    const part = lines.slice(first, first + 3 * BLOCK_LINES);
    return highlight(part.map((line) => line.slice(0, MAX_LINE_LENGTH)).join('\n'));
  }, [lines, first]);

  useLayoutEffect(() => {
    scroller.current?.setAttribute('data-scrolled', '');
    scroller.current?.scrollTo(opening.left, opening.top);
  }, [opening]);

  const markedLine = mark?.line;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !markedLine) return;
    element.scrollTop = scrollTopShowing(markedLine, element.scrollTop, element.clientHeight);
  }, [markedLine]);

  function pick({ currentTarget, target, clientX, clientY }: MouseEvent<HTMLElement>): void {
    const selection = getSelection();
    // The reader is selecting text to copy.
    if (selection && !selection.isCollapsed && currentTarget.contains(selection.anchorNode)) return;
    const { top, height } = currentTarget.getBoundingClientRect();
    // Code is zoomed while presenting.
    const y = ((clientY - top) * currentTarget.offsetHeight) / height + currentTarget.scrollTop;
    const row = Math.floor((y - METRICS.padding) / METRICS.lineHeight);
    const line = Math.max(1, Math.min(row + 1, lines.length));
    const code = target instanceof Element ? target.closest('[data-line]') : null;
    const column = code ? columnAt(code, clientX, clientY) : lines[line - 1].length + 1;
    onPick({ line, column });
  }

  const layout = {
    '--digits': Math.max(METRICS.gutterDigits, String(lines.length).length),
    '--lines-above': first,
    '--lines-below': lines.length - first - drawn.length,
    '--opening-top': `${opening.top}px`,
  } as CSSProperties;

  return (
    <section
      ref={scroller}
      className={styles.scroller}
      style={layout}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard
      tabIndex={0}
      onClick={pick}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        onPick(undefined);
      }}
      onScroll={({ currentTarget: { scrollTop, scrollLeft } }) => {
        setBlock(blockAt(scrollTop));
        onScroll({ top: scrollTop, left: scrollLeft });
      }}
    >
      <div className={styles.lines} translate="no">
        {drawn.map((tokens, index) => {
          const line = first + index + 1;
          return (
            <div
              key={line}
              data-line={line}
              data-mark={line === markedLine ? mark?.kind : undefined}
            >
              <Tokens tokens={tokens} />
              {tokens.length === 0 && <br />}
            </div>
          );
        })}
      </div>
    </section>
  );
}
