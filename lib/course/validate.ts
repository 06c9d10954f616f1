import path from 'node:path';
import * as v from 'valibot';
import { readText } from './folders';

/** A mistake in content/, worded for its author as `file:line: problem`. */
export class ContentError extends Error {
  constructor(
    readonly file: string,
    readonly problem: string,
    readonly line?: number,
  ) {
    super(`${path.relative('.', file)}${line ? `:${line}` : ''}: ${problem}`);
    this.name = 'ContentError';
  }
}

/** Stops with every one of `problems`, a line each, if there are any. */
export function throwAll(problems: ContentError[]): void {
  if (problems.length === 1) throw problems[0];
  if (problems.length > 1) {
    throw new AggregateError(problems, problems.map(({ message }) => message).join('\n'));
  }
}

export const lineAt = (text: string, index: number): number =>
  text.slice(0, index).split('\n').length;

/** The line on which `part` first stands in `text`. */
export function lineOf(text: string, part: string | RegExp): number | undefined {
  const index = typeof part === 'string' ? text.indexOf(part) : text.search(part);
  return index < 0 ? undefined : lineAt(text, index);
}

export const localisedSchema = v.union(
  [v.string(), v.record(v.string(), v.string())],
  'should be a text, or a text for each language as in { "en": "…", "ko": "…" }',
);

function describe(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue);
  if (!key) return `expected named fields, but found ${issue.received}`;
  if (issue.expected === 'never') return `"${key}" is not a known field`;
  if (issue.received === 'undefined') return `"${key}" is missing`;
  if (issue.message.startsWith('should')) return `"${key}" ${issue.message}`;
  return `"${key}" should be of type ${issue.expected}, but is ${issue.received}`;
}

/** Checks data that was read from `file`, naming every field that is wrong. */
export function validate<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
  file: string,
  line?: number,
): Output {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  throw new ContentError(file, result.issues.map(describe).join('; '), line);
}

export function readJson<Output>(schema: v.GenericSchema<unknown, Output>, file: string): Output {
  let data: unknown;
  try {
    data = JSON.parse(readText(file));
  } catch (error) {
    throw new ContentError(file, error instanceof Error ? error.message : String(error));
  }
  return validate(schema, data, file);
}
