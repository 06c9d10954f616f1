import * as v from 'valibot';
import type { Image } from '../engine/types';
import type { Localised } from '../i18n/strings';
import { bytesAt } from '../inspect/pixels';
import { failureOf, SceneFailure } from '../sandbox/failure';
import { askSnapshot } from '../sandbox/inspection';
import type { Program } from '../sandbox/protocol';
import { ENTRY_FILE } from '../sandbox/scene';
import type { Script } from '../sandbox/script';
import { type CheckedFrame, checkedFrame } from './frame';
import type { CheckedScene } from './index';
import { comparePictures, type PictureTolerance } from './pictures';
import { ScriptedRun } from './scripted-run';
import { firstDifference, showValue } from './values';
import { Unmet } from './verdict';

/** Gives the target of that file name. It also gets the picture, so that targets can be made. */
export type TargetSource = (name: string, actual: Image) => Promise<Image>;

const DEFAULT_TOLERANCE = 1e-6;
const callSchema = v.object({ value: v.unknown(), args: v.nullable(v.array(v.unknown())) });
const sizeOf = ({ width, height }: Image): string => `${width} × ${height}`;

/** The reader's code under one expectation. Only pixels and values come from its worker. */
export class Subject implements CheckedScene {
  constructor(
    private readonly program: Program,
    private readonly target: TargetSource,
    private run: ScriptedRun,
  ) {}

  close(): void {
    this.run.connection.close();
  }

  play(script: Script = {}): Promise<void> {
    return this.run.play(script);
  }

  async restart(): Promise<void> {
    this.close();
    this.run = await ScriptedRun.start(this.program);
  }

  async call(name: string, ...args: unknown[]): Promise<unknown> {
    return (await this.ask(name, args)).value;
  }

  async callInPlace(name: string, ...args: unknown[]): Promise<unknown[]> {
    return (await this.ask(name, args)).args ?? [];
  }

  async read(name: string): Promise<unknown> {
    return (await this.ask(name, null)).value;
  }

  async frame(): Promise<CheckedFrame> {
    return checkedFrame(await askSnapshot(this.run.connection));
  }

  pixel(x: number, y: number): number[] {
    return bytesAt(this.run.frame.picture, x, y).slice(0, 3);
  }

  async returns(
    name: string,
    args: unknown[],
    expected: unknown,
    tolerance?: number,
  ): Promise<void> {
    const what = `${name.split(':').at(-1)}(${args.map(showValue).join(', ')})`;
    this.equal(what, await this.call(name, ...args), expected, tolerance);
  }

  equal(what: Localised, actual: unknown, expected: unknown, tolerance = DEFAULT_TOLERANCE): void {
    const found = firstDifference(actual, expected, tolerance);
    if (!found) return;
    const shown = { expected: showValue(expected), actual: showValue(actual) };
    const { path } = found;
    const detail = { path, expected: showValue(found.expected), actual: showValue(found.actual) };
    const isLong = path !== '' && shown.expected.length > 32;
    throw new Unmet({ kind: 'value', what, ...shown, detail: isLong ? detail : null });
  }

  between(what: Localised, actual: unknown, min: number, max: number): void {
    if (typeof actual === 'number' && actual >= min && actual <= max) return;
    throw new Unmet({ kind: 'range', what, min, max, actual: showValue(actual) });
  }

  async looksLike(name?: string, tolerance?: PictureTolerance): Promise<void> {
    const actual = this.run.frame.picture;
    const target = await this.target(name ? `target-${name}` : 'target', actual).catch((error) => {
      const { key, values } = failureOf(error);
      throw new SceneFailure(key, values);
    });
    if (sizeOf(actual) !== sizeOf(target)) {
      throw new Unmet({ kind: 'size', expected: sizeOf(target), actual: sizeOf(actual) });
    }
    const comparison = comparePictures(actual, target, tolerance);
    if (!comparison.matches) throw new Unmet({ kind: 'picture', actual, target, comparison });
  }

  private ask(name: string, args: unknown[] | null): Promise<v.InferOutput<typeof callSchema>> {
    const [exported, file = ENTRY_FILE] = name.split(':').reverse();
    return this.run.connection.request('call', { file, name: exported, args }, callSchema);
  }
}
