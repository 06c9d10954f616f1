import { sameEntries } from '../../common/same-entries';
import { failureOf } from '../../scene/failure';
import type { Needs } from '../../scene/needs';
import type { ShippedScene, SourceFiles } from '../../scene/scene';
import { compileAtOnce, compileScene } from '../page/compile-scene';
import { codeOf, type DroppedSource, prepare } from '../page/program';
import type { Program } from '../protocol';
import type { Code } from './autorun';
import { same } from './same';

type Preparing = Pick<Code, 'prepare' | 'prepareAtOnce'>;

/**
 * Makes the programs of one sandbox's edits. Most keys change nothing that the code needs, and then
 * the last program lends its assets and downloads, so that there is nothing to wait for.
 */
export class Preparer {
  private latest: { files: SourceFiles; isReaders: boolean; preparing: Preparing } | null = null;
  /** Of the last call of `prepare`. It is empty until that has ended. */
  private gathered: { needs?: Needs; program?: Program } = {};

  constructor(
    private readonly scene: ShippedScene,
    private readonly language: string,
    private readonly loadDropped?: DroppedSource,
  ) {}

  /** The same text as last time gives the same functions, and so does not count as new code. */
  for(files: SourceFiles, isReaders: boolean): Preparing {
    if (this.latest?.isReaders !== isReaders || !sameEntries(this.latest.files, files)) {
      const preparing = {
        prepare: () => this.prepare(files, isReaders),
        prepareAtOnce: () => this.prepareAtOnce(files),
      };
      this.latest = { files, isReaders, preparing };
    }
    return this.latest.preparing;
  }

  private async prepare(files: SourceFiles, isReaders: boolean): Promise<Program> {
    const { scene } = this;
    const { needs } = codeOf(files, await compileScene(scene, files));
    const gathered = {};
    this.gathered = gathered;
    const program = await prepare(scene, files, this.language, this.loadDropped, !isReaders);
    // The course's own code starts without the parts that diagnose it.
    if (isReaders) Object.assign(gathered, { needs, program });
    return program;
  }

  private prepareAtOnce(files: SourceFiles): ReturnType<NonNullable<Code['prepareAtOnce']>> {
    const { needs, program } = this.gathered;
    try {
      const compiled = program && compileAtOnce(this.scene, files);
      const edited = compiled && codeOf(files, compiled);
      return edited && same(edited.needs, needs) ? { ...program, ...edited.code } : null;
    } catch (error) {
      return failureOf(error);
    }
  }
}
