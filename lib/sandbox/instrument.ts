import { type AnyNode, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { Files, Place } from './scene';

/**
 * Adds the traced mode's calls to compiled modules, moving no line: a step for each turn of a loop
 * and each function call, and a note for each write to an array element.
 */
export function instrument(modules: Files): { modules: Files; sites: Place[] } {
  const sites: Place[] = [];
  const entries = Object.entries(modules).map(([file, code]) => [
    file,
    instrumentModule(code, (node) => sites.push({ file, line: node.loc?.start.line ?? 1 }) - 1),
  ]);
  return { modules: Object.fromEntries(entries), sites };
}

function instrumentModule(code: string, siteOf: (node: AnyNode) => number): string {
  const output = new MagicString(code);
  // Children are visited first, so a parent's wrapping goes outside theirs.
  const wrap = (node: AnyNode, before: string, after: string): void => {
    output.prependRight(node.start, before).appendLeft(node.end, after);
  };
  const watchWrite = (target: AnyNode): void => {
    if (target.type !== 'MemberExpression' || !target.computed) return;
    if (target.object.type === 'Super') return;
    wrap(target.object, '$trace.on((', '))');
    wrap(target.property, '$trace.at((', `),${siteOf(target)})`);
  };
  const tree = parse(code, { ecmaVersion: 'latest', locations: true });
  fullAncestor(tree, (node: AnyNode, _state, ancestors: AnyNode[]) => {
    switch (node.type) {
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement': {
        const site = siteOf(node);
        wrap(node.body, `{$trace.step(${site});`, '}');
        // `continue label` needs the label to stay directly on its loop.
        let outermost = ancestors.length - 1;
        while (ancestors[outermost - 1].type === 'LabeledStatement') outermost--;
        wrap(ancestors[outermost], `{$trace.enter(${site});`, '}');
        break;
      }
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression': {
        const step = `$trace.step(${siteOf(node)})`;
        if (node.body.type === 'BlockStatement') output.appendLeft(node.body.start + 1, `${step};`);
        else wrap(node.body, `(${step},`, ')');
        break;
      }
      case 'AssignmentExpression':
        watchWrite(node.left);
        break;
      case 'UpdateExpression':
        watchWrite(node.argument);
        break;
    }
  });
  return output.toString();
}
