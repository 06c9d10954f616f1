import { type AnyNode, parse } from 'acorn';
import { simple } from 'acorn-walk';

function isOnlyName(node: AnyNode): boolean {
  if (node.type === 'ChainExpression') return isOnlyName(node.expression);
  return ['Identifier', 'MemberExpression', 'ThisExpression'].includes(node.type);
}

/** The statements of a compiled file that only name a value, as `player.x` does before its `= 0` is typed. */
export function idleStatements(code: string): string[] {
  const found: string[] = [];
  simple(parse(code, { ecmaVersion: 'latest', allowAwaitOutsideFunction: true }), {
    ExpressionStatement({ expression }) {
      if (isOnlyName(expression)) found.push(code.slice(expression.start, expression.end));
    },
  });
  return found;
}
