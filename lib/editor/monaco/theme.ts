import { editor } from 'monaco-editor/editor';
import { TOKEN_KINDS } from '../syntax';

/** A CSS token as `#rrggbb`, the only form that Monaco takes, however the page spells it. */
function colourOf(token: string): string {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = `display: none; color: var(--${token})`;
  const { color } = getComputedStyle(canvas);
  canvas.remove();
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The editor needs a 2D canvas to read the colours of the page.');
  context.fillStyle = color;
  const normalised = String(context.fillStyle);
  if (normalised.startsWith('#')) return normalised;
  context.fillRect(0, 0, 1, 1);
  const rgb = context.getImageData(0, 0, 1, 1).data.slice(0, 3);
  return `#${Array.from(rgb, (channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

const CLEAR = '#00000000';

/** Highlights lie on one another, and their tints would add up until the code was too faint. */
const outlines = (colour: string, ...highlights: string[]): editor.IColors =>
  Object.fromEntries(
    highlights.flatMap((name) => [
      [`editor.${name}Background`, CLEAR],
      [`editor.${name}Border`, colour],
    ]),
  );

function applyPageTheme(): void {
  const names = ['surface', 'sunken', 'ink', 'ink-soft', 'rule', 'accent', 'bad', 'code-selection'];
  const [surface, sunken, ink, inkSoft, rule, accent, bad, selection] = names.map(colourOf);
  const faint = `${inkSoft}70`;
  const green = Number.parseInt(surface.slice(3, 5), 16);
  editor.defineTheme('page', {
    base: green < 128 ? 'vs-dark' : 'vs',
    inherit: false,
    rules: [
      { token: '', foreground: ink, background: surface },
      ...TOKEN_KINDS.map((token) => ({ token, foreground: colourOf(`code-${token}`) })),
    ],
    colors: {
      focusBorder: accent,
      'editor.background': surface,
      'editor.foreground': ink,
      'editor.selectionBackground': selection,
      'editor.inactiveSelectionBackground': selection,
      ...outlines(faint, 'wordHighlight', 'wordHighlightStrong', 'selectionHighlight'),
      ...outlines(accent, 'findMatch', 'findMatchHighlight', 'symbolHighlight'),
      ...outlines(faint, 'snippetTabstopHighlight', 'findRangeHighlight'),
      'editor.rangeHighlightBackground': CLEAR,
      'editor.hoverHighlightBackground': CLEAR,
      'editorBracketMatch.background': CLEAR,
      'editorBracketMatch.border': faint,
      'editorCursor.foreground': accent,
      'editorError.foreground': bad,
      'editorLineNumber.foreground': inkSoft,
      'editorLineNumber.activeForeground': ink,
      'editorWidget.background': sunken,
      'editorWidget.foreground': ink,
      'editorWidget.border': rule,
      'editorSuggestWidget.selectedBackground': `${accent}30`,
      'editorSuggestWidget.selectedForeground': ink,
      'editorSuggestWidget.selectedIconForeground': ink,
      'editorSuggestWidget.highlightForeground': accent,
      'editorSuggestWidget.focusHighlightForeground': accent,
      'input.background': surface,
      'input.foreground': ink,
      'input.placeholderForeground': inkSoft,
      'textLink.foreground': accent,
    },
  });
  editor.setTheme('page');
}

/** Gives Monaco the page's colours, now and whenever they change. */
export function followPageTheme(): void {
  applyPageTheme();
  new MutationObserver(applyPageTheme).observe(document.documentElement, {
    attributeFilter: ['data-theme'],
  });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyPageTheme);
}
