import type { RootContent as HtmlNode, Root as HtmlRoot } from 'hast';
import type { Root as MarkdownRoot } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { SKIP, visit } from 'unist-util-visit';

export interface NamedUse {
  name: string;
  line: number;
}

/** What a page refers to, so that it can be validated without a build. */
export interface Uses {
  scenes: NamedUse[];
  exercises: NamedUse[];
  code: { from: string; region?: string; line: number }[];
  links: { href: string; line: number }[];
}

export interface Heading {
  id: string;
  text: string;
  depth: number;
}

function attribute(node: MdxJsxFlowElement | MdxJsxTextElement, name: string): string | undefined {
  const found = node.attributes.find((a) => a.type === 'mdxJsxAttribute' && a.name === name);
  return typeof found?.value === 'string' ? found.value : undefined;
}

export const collectUses = (uses: Uses) => () => (tree: MarkdownRoot) => {
  visit(tree, (node) => {
    const line = node.position?.start.line ?? 1;
    if (node.type === 'link' || node.type === 'definition') {
      uses.links.push({ href: node.url, line });
    }
    if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
    const name = attribute(node, 'name') ?? '';
    if (node.name === 'Scene') uses.scenes.push({ name, line });
    if (node.name === 'Exercise') uses.exercises.push({ name, line });
    if (node.name === 'Code') {
      const from = attribute(node, 'from') ?? '';
      uses.code.push({ from, region: attribute(node, 'region'), line });
    }
  });
};

function textOf(node: HtmlNode): string {
  if (node.type === 'text') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

export const collectHeadings = (headings: Heading[]) => () => (tree: HtmlRoot) => {
  for (const node of tree.children) {
    if (node.type !== 'element' || !/^h[2-4]$/.test(node.tagName)) continue;
    const depth = Number(node.tagName[1]);
    headings.push({ id: String(node.properties.id), text: textOf(node), depth });
  }
};

interface CompilingFile {
  messages: { source?: string; fatal?: boolean | null; cause?: unknown; reason: string }[];
}

/** Follows rehype-katex, which only warns of a broken formula: that should stop the build. */
export const finishMaths = () => (tree: HtmlRoot, file: CompilingFile) => {
  for (const message of file.messages) {
    if (message.source === 'rehype-katex') message.fatal = true;
  }
  visit(tree, 'element', ({ properties }) => {
    if (!Array.isArray(properties.className)) return;
    if (!properties.className.includes('katex-display')) return;
    // A long formula scrolls, so the keyboard must be able to reach it.
    properties.tabIndex = 0;
    return SKIP;
  });
};
